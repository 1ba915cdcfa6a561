import type { Lineage } from '../model/lineage';
import type { AnalyzeOptions, InputFile, RunOptions } from './options';
import { Pipeline } from './Pipeline';
import type { Executor } from './task';

/** One run of a pipeline that is not kept. */
export function analyzeWith(
  executor: Executor,
  files: InputFile[],
  options: AnalyzeOptions & RunOptions = {},
): Promise<Lineage> {
  const pipeline = new Pipeline(executor);
  pipeline.setFiles(files);
  pipeline.setOptions(options);
  return pipeline.run(options);
}
