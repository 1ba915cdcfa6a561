import { isStatementWord } from './statementWords';
import { lineEnd, matchAt } from './textAt';

/** A statement's opening, by enough of its words to tell it from a sentence. */
const OPENING = new RegExp(
  [
    /select\s[^;]{0,5000}?\sfrom\s+\S+\s*(?:$|[;,)]|(?:\S+\s+){0,2}?(?:where|join|left|inner|group|order|limit|union|select)\b)/,
    /(?:insert|merge|replace|upsert)\s+(?:ignore\s+)?(?:into|overwrite)\s|update\s+\S+(?:\s+\w+)?\s+set\s/,
    /(?:create|alter|drop|truncate)\s+(?!(?:an?|the|your|new|this)\s)(?:[\w=`@%]+\s+){0,4}(?:table|view|procedure|proc|function|package|trigger)\s/,
    /with\s+(?:recursive\s+)?\S+\s+as\s*\(|delete\s+from\s|load\s+data\s+(?:local\s+)?in|copy\s+\S+\s+(?:from|to|\()\s*['s\w]*['n,]/,
    /call\s+[\w.]+\s*\(|\\ir?\s+\S|(?:source\s+|@@?|:r\s+)\S+\.[hs]ql\b/,
  ]
    .map((opening) => `(?:^|;)[ \\t\\p{Cf}(]*(?:${opening.source})`)
    .join('|'),
  'imu',
);
const EXAMINED_CHARACTERS = 200_000;

/** Whether a file whose name promises nothing has any SQL statement in it. */
export function holdsSql(text: string): boolean {
  return OPENING.test(text.slice(0, EXAMINED_CHARACTERS));
}

const FIRST_WORD = /[\s\p{Cf}]*(?:(\w+)(?![\p{L}\d_'])|(--|\/\*|\(\s*select\b|\\|@|```))?/iuy;
/** Keywords that prose rarely has in this shape, and a broken statement nearly always does. */
const SQL_WORDS =
  /\b(?:(?:from|into|join|table|view)\s+[`"[]?[\w${}]+[`"\]]?[._][`"[$\w]|select\s[^;]{0,2000}?\sfrom\s|into\s+\S+\s*(?:\(|select\b|values\b)|table\s+\S+\s*(?:\(|as\b)|set\s+\S+\s*=)/i;

/** What is left of a statement after a semicolon that came too early. */
const STRAY_CLAUSE = /^(?:\)|(?:where|and|or|on|having|union|(?:group|order)\s+by|(?:\w+\s+){0,2}join)\s[^;]*[;=])/i;

/**
 * The end of the uncommented prose that starts at `offset`: the next line that could start a statement, or a
 * semicolon that ends a line. Undefined where the text looks more like a damaged statement.
 */
export function endOfProse(text: string, offset: number): number | undefined {
  let end = offset;
  let following: RegExpExecArray | undefined;
  do {
    end = lineEnd(text, end + (following?.[0].length ?? 0));
    following = matchAt(FIRST_WORD, text, end);
  } while (
    end < text.length &&
    text[end - 1] !== ';' &&
    !following?.[2] &&
    !isStatementWord(following?.[1]?.toUpperCase() ?? '')
  );
  const nextWord = following?.[1]?.toUpperCase();
  const isCutShort = text[end - 1] !== ';' && (nextWord === 'FROM' || nextWord === 'VALUES');
  const sample = text.slice(
    offset,
    Math.min(end + (nextWord === 'SELECT' ? (following?.[0].length ?? 0) : 0), offset + 5000),
  );
  return isCutShort || SQL_WORDS.test(sample) || STRAY_CLAUSE.test(sample) ? undefined : end;
}
