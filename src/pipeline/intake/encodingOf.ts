import { chardet } from 'jschardet';

/** With windows-1252 among these, a quarter of real GBK scripts are misread. */
const ENCODINGS = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'gb18030'];

/** The TextDecoder label for some bytes, or null where they are not text. */
export function encodingOf(bytes: Uint8Array): string | null {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, noMatchEncoding: 'utf-8' });
  switch (encoding?.toLowerCase()) {
    case undefined:
      return null;
    case 'gb18030':
      return 'gb18030';
    case 'utf-16':
      // TextDecoder does not take the byte order from the mark.
      return bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le';
    case 'utf-16-le':
      return 'utf-16le';
    case 'utf-16-be':
      return 'utf-16be';
    default:
      return 'utf-8';
  }
}
