export const SPACE = 0;
export const LETTER = 1;
export const DIGIT = 2;
const PUNCTUATION = 3;

const ASCII_CLASSES = Uint8Array.from({ length: 128 }, (_, code) => {
  if (code <= 32 || code === 127) return SPACE;
  const character = String.fromCharCode(code);
  if (/[a-z_]/i.test(character)) return LETTER;
  return /\d/.test(character) ? DIGIT : PUNCTUATION;
});

/** No-break, zero-width and ideographic spaces and the byte order mark all arrive by copy and paste. */
const WIDE_SPACE = /[\s\p{Cf}\u0085]/u;
const FULL_WIDTH_PUNCTUATION = '，（）；：＝＜＞＋－＊／．！％';
const FULL_WIDTH_SHIFT = 0xfee0;

/** Takes NaN, which is what lies past the end of a string, for a space. */
export function classOf(code: number): number {
  return code < 128 ? (ASCII_CLASSES[code] as number) : wideClassOf(code);
}

function wideClassOf(code: number): number {
  if (Number.isNaN(code)) return SPACE;
  const character = String.fromCharCode(code);
  if (WIDE_SPACE.test(character)) return SPACE;
  return FULL_WIDTH_PUNCTUATION.includes(character) ? PUNCTUATION : LETTER;
}

/** A Chinese keyboard types `，` for `,`. */
export function asciiPunctuation(code: number): string {
  return String.fromCharCode(code < 128 ? code : code - FULL_WIDTH_SHIFT);
}
