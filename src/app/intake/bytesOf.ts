import { MAX_FILE_BYTES, TOO_LARGE } from '../../pipeline/limits';

/** Undefined where the browser cannot read it. */
export async function bytesOf(file: Blob): Promise<ArrayBuffer | typeof TOO_LARGE | undefined> {
  return (await readUpToLimit(file)) ?? (file.size > MAX_FILE_BYTES ? TOO_LARGE : undefined);
}

/** Asking a file for its size takes half as long as reading it, and holds up the page. A reader learns the size on the way. */
function readUpToLimit(file: Blob): Promise<ArrayBuffer | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadstart = reader.onprogress = ({ total }) => total > MAX_FILE_BYTES && reader.abort();
    reader.onloadend = () => resolve((reader.result as ArrayBuffer | null) ?? undefined);
    reader.readAsArrayBuffer(file);
  });
}
