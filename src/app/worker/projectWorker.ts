/** The project and its graph stay in this worker. The page gives it commands, and asks it for views. */
import { expose, proxy } from 'comlink';
import { createBrowserPool } from '../../workers/browser/createBrowserPool';
import type { WorkerListener } from '../project/project';
import type { Analysis } from './Analysis';
import { type Question, questions } from './questions';
import { Workbench } from './Workbench';

let workbench: Workbench | undefined;

const api = {
  connect(listener: WorkerListener) {
    workbench = new Workbench(createBrowserPool(), listener);
    return proxy(workbench);
  },

  ask(question: Question, args: unknown[]): unknown {
    const answer = questions[question] as (analysis: Analysis, ...args: unknown[]) => unknown;
    if (!workbench?.analysis) throw new DOMException('The project was closed.', 'AbortError');
    return answer(workbench.analysis, ...args);
  },
};

export type ProjectWorker = typeof api;

expose(api);
