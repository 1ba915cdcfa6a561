/** A name in both cases. */
export interface Spelling {
  upper: string;
  lower: string;
}

const SLOT_BITS = 17;
/** Few enough that the hash stays a small integer. */
const HASH_BITS = 0xffffff;
const GOLDEN_RATIO = 0x9e3779b1;
const LONGEST_KEPT = 128;
const A = 65;
const Z = 90;
const TO_LOWER = 32;

/** Two for each hash. The older gives way to a third, so this never grows. */
const kept = new Array<Spelling | undefined>(1 << SLOT_BITS).fill(undefined);

/**
 * The name between two offsets. A project repeats a few thousand names millions of times, so each is converted once,
 * and found again without making a string.
 */
export function spellingAt(text: string, start: number, end: number): Spelling {
  let hash = 0;
  for (let at = start; at < end; at++) {
    hash = (hash * 31 + (text.charCodeAt(at) | TO_LOWER)) & HASH_BITS;
  }
  const slot = (Math.imul(hash, GOLDEN_RATIO) >>> (32 - SLOT_BITS)) & ~1;
  const newer = kept[slot];
  if (newer && spells(text, start, end, newer.lower)) return newer;
  const older = kept[slot + 1];
  if (older && spells(text, start, end, older.lower)) return older;

  const written = text.slice(start, end);
  const upper = shared(written.toUpperCase());
  const lower = upper.toLowerCase();
  // Beyond ASCII, two names may agree in one case and differ in the other.
  if (!spells(text, start, end, lower)) return { upper, lower: written.toLowerCase() };
  const spelling = { upper, lower };
  if (lower.length <= LONGEST_KEPT) {
    kept[slot + 1] = newer;
    kept[slot] = spelling;
  }
  return spelling;
}

function spells(text: string, start: number, end: number, lower: string): boolean {
  if (lower.length !== end - start) return false;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    if ((code >= A && code <= Z ? code + TO_LOWER : code) !== lower.charCodeAt(at - start)) return false;
  }
  return true;
}

/** An engine keeps one copy of each property name, which it compares by address and which holds on to no file. */
function shared(text: string): string {
  return Object.keys({ __proto__: null, [text]: 0 })[0] as string;
}
