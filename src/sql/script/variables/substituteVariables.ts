import type { DialectName } from '../../../model/dialectNames';
import { joinMapped, type MappedText, originOf, sliceMapped, standIn } from '../../../model/mappedText';
import type { Finding } from '../../../model/reading';
import { endOfCopyRows } from '../dataRows';
import { matchAt, startsLine } from '../textAt';
import { DEFINITION, define, valuePattern } from './definitions';
import { REFERENCE, replacementFor } from './references';
import type { Variables } from './Variables';

const MOST_ADDED_CHARACTERS = 10_000_000;

const MAY_HAVE_VARIABLES = new RegExp(`${REFERENCE}|${DEFINITION}`, 'i');
const IN_TEXT = new RegExp(REFERENCE, 'g');
/** Quotes are taken one line at a time, so that an apostrophe in prose spoils no more than that. */
const IN_CODE = new RegExp(
  [
    /(?<passed>--.*|\/\*(?!\+)[\s\S]*?(?:\*\/|$))|(?<end>;)/.source,
    // A scheduler's expression has quotes of its own: '${day.format('yyyy')}'
    /(?<string>'(?:\$\{[\w.]+\([^{}\r\n]{0,200}\})?[^'\r\n]*'|"[^"\r\n]*")/.source,
    /(?<copy>\bFROM\s+stdin\b)/.source,
    DEFINITION,
    REFERENCE,
  ].join('|'),
  'gi',
);
const SPACE = /\s*/y;

/** Replaces text variables as a client would, before the server sees the SQL. Those with no value become `${name}`. */
export function substituteVariables(
  source: MappedText,
  variables: Variables,
  dialect: DialectName,
  findings: Finding[],
): MappedText {
  const { text } = source;
  if (!MAY_HAVE_VARIABLES.test(text)) return source;
  const parts: MappedText[] = [];
  let done = 0;
  let added = 0;

  /** Gives the text that now stands for the match, which starts at `start`. */
  function replace(match: RegExpExecArray, start: number, inString: boolean): string {
    const [reference] = match;
    if (added > MOST_ADDED_CHARACTERS) return reference;
    const replacement = replacementFor(match, { variables, dialect, inString }) ?? reference;
    if (replacement === reference) return reference;
    const origin = originOf(source, start, start + reference.length);
    parts.push(sliceMapped(source, done, start), standIn(replacement, origin));
    done = start + reference.length;
    added += replacement.length - reference.length;
    if (added > MOST_ADDED_CHARACTERS) {
      findings.push({ code: 'expansion-too-large', params: { limit: `${MOST_ADDED_CHARACTERS}` }, offset: origin[0] });
    }
    return replacement;
  }

  function replaceWithin(written: string, start: number, inString: boolean): string {
    let result = '';
    let from = 0;
    for (const match of written.matchAll(IN_TEXT)) {
      result += written.slice(from, match.index) + replace(match, start + match.index, inString);
      from = match.index + match[0].length;
    }
    return result + written.slice(from);
  }

  let statementStart = 0;
  const isAtStatementStart = (offset: number) =>
    statementStart + (matchAt(SPACE, text, statementStart)?.[0].length ?? 0) >= offset;

  IN_CODE.lastIndex = 0;
  for (let match = IN_CODE.exec(text); match; match = IN_CODE.exec(text)) {
    const { index, groups: found = {} } = match;
    const end = IN_CODE.lastIndex;
    if (found.end !== undefined) statementStart = end;
    else if (found.copy !== undefined) statementStart = IN_CODE.lastIndex = endOfCopyRows(text, end) ?? end;
    else if (found.passed !== undefined) statementStart = isAtStatementStart(index) ? end : statementStart;
    else if (found.string !== undefined) {
      if (/[$&@{%]/.test(found.string)) replaceWithin(found.string, index, true);
    } else if ((found.hive ?? found.client ?? found.unset) === undefined) replace(match, index, false);
    else if (isAtStatementStart(index) || (startsLine(text, index) && found.hive?.includes(':') !== false)) {
      const written = matchAt(valuePattern(match), text, end)?.[0] ?? '';
      const offset = index + added;
      define(match, replaceWithin(written, end, false), variables, offset);
      statementStart = IN_CODE.lastIndex = end + written.length;
    }
  }
  return parts.length === 0 ? source : joinMapped([...parts, sliceMapped(source, done)]);
}
