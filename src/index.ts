import type { Lineage } from './model/lineage';
import { analyzeWith } from './pipeline/analyzeWith';
import { inlineExecutor } from './pipeline/inlineExecutor';
import type { AnalyzeOptions, InputFile, RunOptions } from './pipeline/options';

export type * from './model/lineage';
export type * from './pipeline/options';

/** The lineage of a project's files. It never throws for their content: what it cannot read is in `problems`. */
export function analyze(files: InputFile[], options?: AnalyzeOptions & RunOptions): Promise<Lineage> {
  return analyzeWith(inlineExecutor, files, options);
}
