import type { Span } from '../../model/lineage';
import { joinMapped, type MappedText, standIn } from '../../model/mappedText';
import type { Callee } from './Routines';

/** What is known of a value before the program runs. Lists and maps are shared by reference, and may be changed. */
export type Datum =
  | Text
  /** `name` is its placeholder's. A `provisional` one gives way to that of the variable it is assigned to. */
  | { kind: 'unknown'; name?: string; provisional?: boolean; origin?: Span }
  | { kind: 'null' }
  | { kind: 'boolean'; value: boolean }
  | { kind: 'list'; items: Datum[] }
  | { kind: 'map'; entries: Map<string, Datum> }
  | { kind: 'function'; callee: Callee }
  /** Something that only one language's built-ins look into, such as a DataFrame. */
  | { kind: 'host'; value: unknown };

export interface Text {
  kind: 'text';
  /** Its unknown parts read `${name}`. Its origins are the project's: see `ProjectFiles.locate`. */
  text: MappedText;
  number?: boolean;
}

export const UNKNOWN: Datum = { kind: 'unknown' };
export const NULL: Datum = { kind: 'null' };

/** A string that grows past this is unknown from then on. */
const LONGEST_TEXT = 4_000_000;
const NOWHERE: Span = [-1, -1];

/** Text that no file holds. When it is run, it points at its neighbours. */
export function madeUp(text: string): MappedText {
  return standIn(text, NOWHERE);
}

export function textDatum(text: MappedText | string): Text {
  return { kind: 'text', text: typeof text === 'string' ? madeUp(text) : text };
}

/** A datum as part of a string. */
export function textOf(datum: Datum): MappedText {
  if (datum.kind === 'text') return datum.text;
  if (datum.kind === 'null') return madeUp('');
  if (datum.kind === 'boolean') return madeUp(String(datum.value));
  const { name = 'value', origin = NOWHERE } = datum.kind === 'unknown' ? datum : {};
  return standIn(`\${${name}}`, origin);
}

/** A datum's string, if all of it is known. */
export function knownText(datum: Datum | undefined): string | undefined {
  return datum?.kind === 'text' && !datum.text.text.includes('${') ? datum.text.text : undefined;
}

export function concatenate(data: Datum[]): Datum {
  const parts = data.map(textOf);
  const length = parts.reduce((sum, part) => sum + part.text.length, 0);
  return length > LONGEST_TEXT ? UNKNOWN : textDatum(joinMapped(parts));
}
