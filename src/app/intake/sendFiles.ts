import { type Remote, transfer } from 'comlink';
import { skippedByPath } from '../../pipeline/intake/paths';
import { useProject } from '../project/projectStore';
import type { Workbench } from '../worker/Workbench';
import { bytesOf } from './bytesOf';
import type { ArrivingFile, PickedFile } from './pickedFile';

/** Starting to read a file takes the page's own thread a moment, so files go a few at a time. */
const BATCH = 64;

/** Here and not in the worker, since passing an open file to it costs over half as much as reading it. */
async function read({ folder, path, content, open }: PickedFile): Promise<ArrivingFile> {
  if (skippedByPath(path)) return { folder, path, content: '' };
  const file = open ? await open().catch(() => undefined) : content;
  return { folder, path, content: typeof file === 'object' ? await bytesOf(file) : file };
}

export async function sendFiles(bench: Remote<Workbench>, files: PickedFile[], signal: AbortSignal): Promise<void> {
  let received: Promise<void> | undefined;
  for (let done = 0; done < files.length; done += BATCH) {
    useProject.setState({ progress: { stage: 'opening', done, total: files.length, path: files[done]?.path } });
    // One batch is read while the worker takes the one before.
    const [batch] = await Promise.all([Promise.all(files.slice(done, done + BATCH).map(read)), received]);
    signal.throwIfAborted();
    const buffers = batch.flatMap(({ content }) => (typeof content === 'object' ? [content] : []));
    received = bench.receive(transfer(batch, buffers), files.length);
  }
  await received;
  signal.throwIfAborted();
}
