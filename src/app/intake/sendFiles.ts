import type { Remote } from 'comlink';
import { useProject } from '../project/projectStore';
import type { Workbench } from '../worker/Workbench';
import type { PickedFile } from './pickedFile';

/** Passing a file to a worker takes the page's own thread a moment, so thousands go in batches. */
const BATCH = 250;

export async function sendFiles(bench: Remote<Workbench>, files: PickedFile[], signal: AbortSignal): Promise<void> {
  for (let done = 0; done < files.length; done += BATCH) {
    signal.throwIfAborted();
    useProject.setState({ progress: { stage: 'opening', done, total: files.length, path: files[done]?.path } });
    await bench.receive(files.slice(done, done + BATCH));
  }
  signal.throwIfAborted();
}
