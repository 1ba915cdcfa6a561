import type { Lineage } from '../model/lineage';
import type { AnalyzeOptions, InputFile, RunOptions } from './options';
import { Pipeline } from './Pipeline';
import type { Executor } from './task';

/** One run of a pipeline that is not kept. */
export async function analyzeWith(
  executor: Executor,
  files: InputFile[],
  options: AnalyzeOptions & RunOptions = {},
): Promise<Lineage> {
  checkFiles(files);
  const pipeline = new Pipeline(executor);
  pipeline.setFiles(files);
  pipeline.setOptions(options);
  return pipeline.run(options);
}

/** No type checker stops a JavaScript program from passing an ArrayBuffer or a bare string. */
function checkFiles(files: InputFile[]): void {
  if (!Array.isArray(files)) throw new TypeError('analyze takes an array of { path, content }.');
  for (const file of files) {
    if (typeof file?.path !== 'string') throw new TypeError('Each file needs a path, as a string.');
    if (typeof file.content !== 'string' && !ArrayBuffer.isView(file.content)) {
      throw new TypeError(`The content of ${file.path} must be a string or a Uint8Array.`);
    }
  }
}
