/** The library's entry point in Node. */
import type { Lineage } from '../../model/lineage';
import { analyzeWith } from '../../pipeline/analyzeWith';
import type { AnalyzeOptions, InputFile, RunOptions } from '../../pipeline/options';
import { createNodeExecutor } from './createNodeExecutor';

export * from '../../index';

/** The lineage of a project's files, read on all cores where they are many. */
export async function analyze(files: InputFile[], options?: AnalyzeOptions & RunOptions): Promise<Lineage> {
  const executor = createNodeExecutor();
  try {
    return await analyzeWith(executor, files, options);
  } finally {
    executor.close();
  }
}
