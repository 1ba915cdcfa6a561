/** The SQL functions that strings are built with. */
import { escapeRegExp } from '../../model/escapeRegExp';
import { joinMapped, type MappedText, replaceMapped, sliceMapped } from '../../model/mappedText';
import type { Builtin } from './builtins';
import { concatenate, type Datum, knownText, madeUp, NULL, textDatum, textOf, UNKNOWN } from './datum';

type Pure = (args: Datum[]) => Datum | Datum[];

const LONGEST_RANGE = 256;

/** A function of one string. An unknown stays as it is, so that its placeholder keeps its name. */
function onText(change: (text: MappedText, rest: Datum[]) => MappedText | undefined): Pure {
  return ([datum = UNKNOWN, ...rest]) => {
    const changed = datum.kind === 'text' ? change(datum.text, rest) : undefined;
    if (changed) return textDatum(changed);
    return datum.kind === 'text' ? UNKNOWN : datum;
  };
}

function recase(change: (text: string) => string): Pure {
  return onText((source) => {
    const text = source.text.replace(/\$\{[^{}]*\}|[a-z]+/gi, (part) => (part.startsWith('$') ? part : change(part)));
    return { ...source, text };
  });
}

function trim(start: boolean, end: boolean): Pure {
  return onText((source, [characters]) => {
    const dropped = knownText(characters) ?? ' ';
    const { text } = source;
    let [from, to] = [0, text.length];
    while (start && from < to && dropped.includes(text.charAt(from))) from++;
    while (end && from < to && dropped.includes(text.charAt(to - 1))) to--;
    return sliceMapped(source, from, to);
  });
}

/** Splices text in at each match, keeping the origins of both. */
function substitute(source: MappedText, pattern: RegExp, insert: (match: RegExpExecArray) => Datum): Datum {
  const parts: Datum[] = [];
  let done = 0;
  for (const match of source.text.matchAll(pattern)) {
    parts.push(textDatum(sliceMapped(source, done, match.index)), insert(match));
    done = match.index + match[0].length;
  }
  return concatenate([...parts, textDatum(sliceMapped(source, done))]);
}

const replace: Pure = ([source = UNKNOWN, old, replacement = NULL]) => {
  const sought = knownText(old);
  if (source.kind !== 'text' || !sought || !source.text.text.includes(sought)) return source;
  const pattern = new RegExp(escapeRegExp(sought), 'g');
  return substitute(source.text, pattern, () => replacement);
};

function enclose(datum: Datum, open: string, close = open): Datum {
  const escaped = replaceMapped(textOf(datum), /["'`\]]/g, ([mark]) => (mark === close ? mark + mark : undefined));
  return textDatum(joinMapped([madeUp(open), escaped, madeUp(close)]));
}

const quoteLiteral: Pure = ([datum = UNKNOWN]) => (datum.kind === 'null' ? textDatum('NULL') : enclose(datum, "'"));

function quoteIdentifier(datum: Datum = UNKNOWN): Datum {
  return /^(\w|\$\{[^{}]*\})+$/.test(textOf(datum).text) ? datum : enclose(datum, '"');
}

const quoteName: Pure = ([datum = UNKNOWN, mark]) => {
  const open = knownText(mark)?.[0] ?? '[';
  return '[]'.includes(open) ? enclose(datum, '[', ']') : enclose(datum, open, open === '(' ? ')' : open);
};

/** PostgreSQL's and BigQuery's `format`, and T-SQL's FORMATMESSAGE. */
const format: Pure = ([template = UNKNOWN, ...args]) => {
  if (template.kind !== 'text' || template.number) return UNKNOWN;
  let next = 0;
  return substitute(template.text, /%(?:(\d+)\$)?[-+0#']*\d*(?:\.\d+)?([a-zA-Z%])/g, ([, position, type]) => {
    if (type === '%') return textDatum('%');
    if (position) next = Number(position) - 1;
    const value = args[next++] ?? UNKNOWN;
    if (type === 'I') return quoteIdentifier(value);
    return type === 'L' || type === 'T' ? enclose(value, "'") : value;
  });
};

const concatWithSeparator: Pure = ([separator = UNKNOWN, ...parts]) => {
  const present = parts.filter(({ kind }) => kind !== 'null');
  return concatenate(present.flatMap((part, index) => (index === 0 ? [part] : [separator, part])));
};

/** An unknown may be NULL, and then the next one counts. Only text that could be SQL is worth following for that. */
const coalesce: Pure = (args) => {
  const present = args.filter(({ kind }) => kind !== 'null');
  const [first = NULL] = present;
  return first.kind === 'unknown'
    ? [first, ...present.slice(1).filter((datum) => knownText(datum)?.match(/^\D/))]
    : first;
};

function integer(datum?: Datum): number | undefined {
  const text = knownText(datum);
  return text !== undefined && /^-?\d+$/.test(text) ? Number(text) : undefined;
}

/**
 * Cuts a string where the places are known. Where only the length is not, the cut is taken for the usual one, which
 * drops the separator that a loop left at the end.
 */
function cut(source: MappedText, start?: number, length?: number): MappedText | undefined {
  if (start === undefined || start < 0) return undefined;
  const from = Math.max(0, start - 1);
  if (length === undefined) return sliceMapped(source, from, source.text.search(/(,|\b(union( all)?|and|or))?\s*$/i));
  return source.text.slice(0, from + length).includes('${')
    ? undefined
    : sliceMapped(source, from, Math.min(source.text.length, from + length));
}

const substring = onText((source, [start, length]) => cut(source, integer(start), integer(length)));

const stuff = onText((source, [start, length, inserted = NULL]) => {
  const [from, count] = [integer(start), integer(length)];
  if (from === undefined || count === undefined || from < 1 || from + count > source.text.length) return undefined;
  return joinMapped([sliceMapped(source, 0, from - 1), textOf(inserted), sliceMapped(source, from - 1 + count)]);
});

const character: Pure = ([code]) => {
  const point = integer(code);
  return point === undefined ? UNKNOWN : textDatum(String.fromCharCode(point));
};

const split: Pure = ([source, separator]) => {
  const parts = knownText(source)?.split(knownText(separator) ?? ',');
  return parts ? { kind: 'list', items: parts.map((part) => textDatum(part)) } : UNKNOWN;
};

/** PostgreSQL also writes an array as the string `{a,b}`. */
const elements: Pure = ([list = UNKNOWN]) => {
  if (list.kind === 'list') return list.items;
  const [, listed] = /^\{([^{}]*)\}$/.exec(knownText(list) ?? '') ?? [];
  return (
    listed?.split(',').map((item) => textDatum(item.trim().replaceAll('"', ''))) ??
    (list.kind === 'text' ? list : UNKNOWN)
  );
};

const range: Pure = ([first, last]) => {
  const [from, to] = [integer(first), integer(last)];
  if (from === undefined || to === undefined || to < from || to - from >= LONGEST_RANGE) return UNKNOWN;
  const item = (index: number): Datum => ({ kind: 'text', text: madeUp(String(from + index)), number: true });
  return { kind: 'list', items: Array.from({ length: to - from + 1 }, (_, index) => item(index)) };
};

const same: Pure = ([datum = UNKNOWN]) => datum;

const functions: [names: string, builtin: Pure][] = [
  ['concat', concatenate],
  ['concat_ws', concatWithSeparator],
  ['format formatmessage', format],
  ['replace', replace],
  ['upper ucase', recase((text) => text.toUpperCase())],
  ['lower lcase', recase((text) => text.toLowerCase())],
  ['trim btrim', trim(true, true)],
  ['ltrim', trim(true, false)],
  ['rtrim', trim(false, true)],
  ['substr substring', substring],
  ['left', onText((source, [length]) => cut(source, 1, integer(length)))],
  ['stuff', stuff],
  ['chr char nchar', character],
  ['space', () => textDatum(' ')],
  ['quote quote_literal quote_nullable dbms_assert.enquote_literal', quoteLiteral],
  ['quote_ident dbms_assert.enquote_name', ([datum]) => quoteIdentifier(datum)],
  ['quotename', quoteName],
  ['coalesce nvl ifnull isnull', coalesce],
  ['nullif to_clob to_varchar string string_agg group_concat listagg max min', same],
  ['dbms_assert.simple_sql_name dbms_assert.sql_object_name dbms_assert.qualified_sql_name', same],
  ['dbms_assert.schema_name dbms_assert.noop', same],
  ['to_char', (args) => (args.length === 1 ? same(args) : UNKNOWN)],
  ['array array_construct odcivarchar2list', (items) => ({ kind: 'list', items })],
  ['string_to_array string_split split', split],
  [
    'array_to_string',
    ([list, separator = NULL]) => (list?.kind === 'list' ? concatWithSeparator([separator, ...list.items]) : UNKNOWN),
  ],
  ['unnest', elements],
  ['table', same],
  ['.. generate_series generate_array', range],
  ['..<', ([first = UNKNOWN, end]) => range([first, textDatum(String((integer(end) ?? Number.NaN) - 1))])],
];

export const sqlBuiltins: ReadonlyMap<string, Builtin> = new Map(
  functions.flatMap(([names, builtin]) => names.split(' ').map((name) => [name, builtin] as const)),
);
