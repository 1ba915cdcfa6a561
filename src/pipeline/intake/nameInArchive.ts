import { encodingOf } from './encodingOf';

/** Two or more Chinese characters, with each of their bytes taken for a Latin-1 letter. */
const UNDECODED = /[\x81-\xfe]{4}/;

/** Windows and macOS write names in an archive without saying in which encoding, and they then arrive as bytes. */
export function nameInArchive(name: string): string {
  if (!UNDECODED.test(name) || /[\u0100-\uffff]/.test(name)) return name;
  const bytes = Uint8Array.from(name, (letter) => letter.charCodeAt(0));
  return new TextDecoder(encodingOf(bytes) ?? 'latin1').decode(bytes);
}
