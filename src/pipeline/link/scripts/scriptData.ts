/** What shell and Python share in handling values. */
import { joinMapped, type MappedText, sliceMapped } from '../../../model/mappedText';
import { concatenate, type Datum, textDatum, textOf, UNKNOWN } from '../datum';

/** A list that doubles in a loop stops growing here. */
export const LONGEST_LIST = 20_000;

/**
 * A setting or a default: `MODE=daily`, `${1:-daily}`. It fills in names like any value, but someone may change it, so
 * it decides no branch.
 */
export function tentative(datum: Datum): Datum {
  return datum.kind === 'text' || datum.kind === 'boolean' || datum.kind === 'null'
    ? Object.assign({ tentative: true }, datum)
    : datum;
}

export function isTentative(datum: Datum): boolean {
  return 'tentative' in datum;
}

/** `result`, which is tentative if anything that it was made from is. */
export function madeFrom(sources: Datum[], result: Datum): Datum {
  return sources.some(isTentative) ? tentative(result) : result;
}

export function booleanOf(value: boolean | undefined): Datum {
  return value === undefined ? UNKNOWN : { kind: 'boolean', value };
}

export function listOf(items: Datum[]): Datum {
  return { kind: 'list', items };
}

export function stringOf(datum: Datum | undefined): string {
  return datum ? textOf(datum).text : '';
}

export function joinWith(items: Datum[], separator: Datum): Datum {
  return madeFrom(items, concatenate(items.flatMap((item, index) => (index === 0 ? [item] : [separator, item]))));
}

/** The parts between the matches of a global pattern, empty ones included. */
export function splitText(text: MappedText, separator: RegExp): MappedText[] {
  const parts: MappedText[] = [];
  let done = 0;
  for (const { 0: found, index } of text.text.matchAll(separator)) {
    parts.push(sliceMapped(text, done, index));
    done = index + found.length;
  }
  return [...parts, sliceMapped(text, done)];
}

export function wordsOf(text: MappedText): MappedText[] {
  return splitText(text, /\s+/g).filter((word) => word.text !== '');
}

/** Replaces the matches of a global pattern with values, which keep their own origins. */
export function fillText(
  text: MappedText,
  pattern: RegExp,
  fill: (match: RegExpExecArray) => Datum | undefined,
): Datum {
  const parts: Datum[] = [];
  let done = 0;
  for (const match of text.text.matchAll(pattern)) {
    const value = fill(match);
    if (!value) continue;
    parts.push(textDatum(sliceMapped(text, done, match.index)), value);
    done = match.index + match[0].length;
  }
  return concatenate([...parts, textDatum(sliceMapped(text, done))]);
}

/** Changes the letters, but not the names of the unknown parts. */
export function recased(text: MappedText, upper: boolean): Datum {
  const change = (part: string) => (part.startsWith('${') ? part : upper ? part.toUpperCase() : part.toLowerCase());
  const changed = text.text.replace(/\$\{[^{}]*\}|[a-z]+/gi, change);
  return textDatum(joinMapped([{ ...text, text: changed }]));
}
