import { closeSync, fstatSync, openSync, readFileSync } from 'node:fs';
import { MAX_FILE_BYTES } from '../../pipeline/limits';

/** A file's bytes. One past the size limit is not read: an empty array just past it gets the same refusal. */
export function readInput(place: string): Uint8Array {
  const descriptor = openSync(place, 'r');
  try {
    return fstatSync(descriptor).size > MAX_FILE_BYTES ? new Uint8Array(MAX_FILE_BYTES + 1) : readFileSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** For the few files that the command reads itself. A Windows shell saves redirected output as UTF-16. */
export async function textOf(bytes: Uint8Array): Promise<string> {
  const { encodingOf } = await import('../../pipeline/intake/encodingOf');
  return new TextDecoder(encodingOf(bytes) ?? 'utf-8').decode(bytes);
}
