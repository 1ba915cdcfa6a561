import { analyzeWith } from '../../pipeline/analyzeWith';
import type { Executor } from '../../pipeline/task';
import type { ArrivingFile } from '../intake/pickedFile';

const SMALL_FILE_BYTES = 10_000;

/** Analyses a drop's first files for nothing, so that the right readers and grammars load while the rest are on their way. */
export function warmUp(executor: Executor, batch: ArrivingFile[]): void {
  const files = batch.flatMap(({ path, content }) => {
    const isSmall = typeof content === 'object' && content.byteLength < SMALL_FILE_BYTES && /sql$|hql$/i.test(path);
    return isSmall ? [{ path, content: new Uint8Array(content) }] : [];
  });
  // Whatever goes wrong here goes wrong again in the real run, which reports it.
  analyzeWith(executor, files).catch(() => {});
}
