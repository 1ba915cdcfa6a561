import { ignoredBy } from '../../graph/documents/ignoredBy';
import type { Lineage } from '../../model/lineage';
import type { RunOptions } from '../../pipeline/options';
import { Pipeline } from '../../pipeline/Pipeline';
import type { Executor } from '../../pipeline/task';
import type { Choices } from '../project/project';
import type { Folder } from './folders';

type Files = Folder['files'];

/** Runs the pipeline on a project's files as edited and excluded, handing it only what has changed. */
export class Analyser {
  private readonly pipeline: Pipeline;
  private given: Files = new Map();

  constructor(executor: Executor) {
    this.pipeline = new Pipeline(executor);
  }

  run(files: Files, { settings, edits }: Choices, options: RunOptions): Promise<Lineage> {
    const ignored = ignoredBy(settings.ignore);
    const wanted: Files = new Map();
    for (const [path, content] of files) if (!ignored(path)) wanted.set(path, edits.get(path) ?? content);

    const changed = [...wanted].filter(([path, content]) => this.given.get(path) !== content);
    this.pipeline.removeFiles([...this.given.keys()].filter((path) => !wanted.has(path)));
    this.pipeline.addFiles(changed.map(([path, content]) => ({ path, content })));
    this.given = wanted;
    this.pipeline.setOptions(settings);
    return this.pipeline.run(options);
  }
}
