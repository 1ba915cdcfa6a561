import { proxy, type Remote, wrap } from 'comlink';
import { reportFailure, reportTrouble } from '../notices/reportTrouble';
import type { ProjectWorker } from '../worker/projectWorker';
import type { Answer, Arguments, Question } from '../worker/questions';
import type { Workbench } from '../worker/Workbench';
import type { WorkerListener } from './project';
import { useProject } from './projectStore';

const thread = new Worker(new URL('../worker/projectWorker.ts', import.meta.url), { type: 'module' });
thread.onerror = ({ message }) => reportFailure(new Error(message ?? 'the worker did not start'));
const worker = wrap<ProjectWorker>(thread);

const listener: WorkerListener = {
  onProgress: (progress) => useProject.setState(({ commands }) => (commands > 0 ? { progress } : {})),
  onTrouble: reportTrouble,
};

export const workbench: Promise<Remote<Workbench>> = worker.connect(proxy(listener));

/** Puts one of `questions` to the open project. */
export function ask<Name extends Question>(question: Name, ...args: Arguments<Name>): Promise<Answer<Name>> {
  return worker.ask(question, args) as Promise<Answer<Name>>;
}
