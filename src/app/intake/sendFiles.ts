import type { Remote } from 'comlink';
import { useProject } from '../project/projectStore';
import type { Workbench } from '../worker/Workbench';
import type { PickedFile } from './pickedFile';

/** Passing a file to a worker takes the page's own thread a moment, so files go a few at a time. */
const BATCH = 64;

async function opened({ open, ...file }: PickedFile): Promise<PickedFile> {
  return open ? { ...file, content: await open().catch(() => undefined) } : file;
}

export async function sendFiles(bench: Remote<Workbench>, files: PickedFile[], signal: AbortSignal): Promise<void> {
  let received: Promise<void> | undefined;
  for (let done = 0; done < files.length; done += BATCH) {
    useProject.setState({ progress: { stage: 'opening', done, total: files.length, path: files[done]?.path } });
    // One batch is opened while the worker reads the one before.
    const [batch] = await Promise.all([Promise.all(files.slice(done, done + BATCH).map(opened)), received]);
    signal.throwIfAborted();
    received = bench.receive(batch);
  }
  await received;
  signal.throwIfAborted();
}
