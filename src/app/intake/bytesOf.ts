import { MAX_FILE_BYTES } from '../../pipeline/limits';

/** Undefined where the browser cannot read it. One byte past the limit is enough for the pipeline to refuse it by name. */
export async function bytesOf(file: Blob): Promise<ArrayBuffer | undefined> {
  const bytes = await readUpToLimit(file);
  return bytes ?? (file.size > MAX_FILE_BYTES ? readUpToLimit(file.slice(0, MAX_FILE_BYTES + 1)) : undefined);
}

/** Asking a file for its size takes as long as reading it, and holds up the page. A reader learns the size on the way. */
function readUpToLimit(file: Blob): Promise<ArrayBuffer | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadstart = reader.onprogress = ({ total }) => total > MAX_FILE_BYTES + 1 && reader.abort();
    reader.onloadend = () => resolve((reader.result as ArrayBuffer | null) ?? undefined);
    reader.readAsArrayBuffer(file);
  });
}
