import { type MappedText, originOf } from '../../model/mappedText';
import type { Finding } from '../../model/reading';

/** The finding for a syntax error in a configuration. It quotes none of the text, which may be a password. */
export function malformed(format: string, source: MappedText, at: number): Finding {
  const offset = Math.min(at, source.text.length);
  return { code: 'malformed-file', params: { format }, offset: originOf(source, offset, offset)[0] };
}
