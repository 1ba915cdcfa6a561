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

const LONGEST_EXAMINED_LINE = 5000;
const NEXT_LINE = /[\s\p{Cf}]*(?:(\w+)(?![\p{L}\d_'])|(--|\/\*|\(\s*select\b|\\|@|```))?/iuy;
/** Keywords that prose rarely has in this shape, and a broken statement nearly always does. */
const SQL_WORDS =
  /\b(?:(?:from|into|join|table|view)\s+[`"[]?[\w${}]+[`"\]]?[._][`"[$\w]|select\s[^;]{0,2000}?\sfrom\s|into\s+\S+\s*(?:\(|select\b|values\b)|table\s+\S+\s*(?:\(|as\b)|set\s+\S+\s*=)/i;

/** What is left of a statement after a semicolon that came too early. */
const STRAY_CLAUSE = /^(?:\)|(?:where|and|or|on|having|union|(?:group|order)\s+by|(?:\w+\s+){0,2}join)\s[^;]*[;=])/i;

/** A line of plain words with an article among them, a step's heading, or a line of Chinese with its own punctuation. */
const SENTENCE =
  /(?=[a-z ,]{0,80}\b(?:the|this|these|those|your|our|please|me a) (?!from|as|where|set)[a-z])(?:[a-z ,.:!?-]|\b'\b){1,300}$|step \d+[.:)](?: (?!from|into)[a-z]+){0,9}\.?$|[^\r\n'"`;/#*=-]{0,300}\p{sc=Han}[）)]?[。：][ \t]*$/imuy;
/** `2.`, `Step 2:` or Chinese words before a statement on the same line. */
const LABEL =
  /[^\r\n'"`;]{0,60}?[.:、：)）\p{sc=Han}][ \t]*(?=(?:insert\s+(?:into|overwrite)|create|select|merge\s+into|update)\s)/iuy;

/** Whether the line from `offset` is prose, although it may start like a statement: "Create the tables first." */
export function isSentenceAt(text: string, offset: number): boolean {
  return matchAt(SENTENCE, text, offset) !== undefined;
}

/**
 * The end of the uncommented prose that starts at `offset`: the next line that could start a statement, or a
 * semicolon that ends a line. Undefined where the text looks more like a damaged statement.
 */
export function endOfProse(text: string, offset: number): number | undefined {
  for (let start = offset; ; ) {
    const isSentence = isSentenceAt(text, start);
    const label = isSentence ? undefined : matchAt(LABEL, text, start);
    if (label) return start + label[0].length;
    const end = lineEnd(text, start);
    const [lead = '', word = '', mark] = matchAt(NEXT_LINE, text, end) ?? [];
    const next = word.toUpperCase();
    const isClosed = text[end - 1] === ';';
    const line = text.slice(
      start,
      Math.min(next === 'SELECT' ? end + lead.length : end, start + LONGEST_EXAMINED_LINE),
    );
    const isCutShort = !isClosed && (next === 'FROM' || next === 'VALUES');
    if (!isSentence && (isCutShort || SQL_WORDS.test(line) || STRAY_CLAUSE.test(line))) {
      return start === offset ? undefined : start;
    }
    start = end + lead.length - (word || (mark ?? '')).length;
    if (start >= text.length || isClosed || mark || (isStatementWord(next) && !isSentenceAt(text, start))) return end;
  }
}
