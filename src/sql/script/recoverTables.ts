import type { TableName } from '../../model/query';
import { wordSet } from '../../model/wordSet';
import type { Lexical } from '../scan/lexical';
import type { Token } from '../scan/token';
import { tokenValue } from '../scan/tokenValue';
import { isCteName } from './statementWords';

/** Words that may stand between a keyword and its table. */
const BEFORE_NAME = wordSet('INTO TABLE IF NOT EXISTS ONLY IGNORE LOW_PRIORITY OVERWRITE');

const NOT_TABLES = wordSet(`
  SELECT FROM WHERE JOIN ON USING SET AS WITH VALUES GROUP ORDER HAVING LIMIT UNION LEFT RIGHT INNER FULL CROSS LATERAL
  UNNEST DUAL STDIN LOCAL DIRECTORY OUTFILE ALL FIRST AND OR WHEN CASE NULL OF STRICT TOP`);

const ENDS_SOURCES = wordSet('WHERE GROUP ORDER HAVING LIMIT UNION EXCEPT INTERSECT SET WINDOW QUALIFY LATERAL WHEN');

const TAKES_FROM = wordSet('EXTRACT TRIM SUBSTRING SUBSTR OVERLAY POSITION VALUES');

/** One level of brackets. */
interface Level {
  /** FROM names tables, except in `EXTRACT(day FROM t)` and its like. A bracket may well have been left open. */
  isQuery: boolean;
  /** Whether a comma is followed by a table. */
  inSources: boolean;
}

/** Picks the tables out of a statement that did not parse, by the keywords before them. */
export function recoverTables(text: string, tokens: Token[], lexical: Lexical) {
  const reads = new Map<string, TableName>();
  const writes = new Map<string, TableName>();
  const ctes = new Set<string>();
  const word = (index: number) => tokens[index]?.word ?? '';

  function add(to: Map<string, TableName>, from: number): void {
    let at = from;
    while (to === writes && BEFORE_NAME.has(word(at))) at++;
    if (NOT_TABLES.has(word(at))) return;
    const written: string[] = [];
    for (let token = tokens[at]; token?.kind === 'word' || token?.kind === 'quoted'; token = tokens[++at]) {
      written.push(tokenValue(text, token, lexical));
      if (word(++at) !== '.') break;
    }
    const isFunction = to === reads && word(at) === '(' && word(at + 1) !== 'NOLOCK';
    if (written.length === 0 || isFunction) return;
    const name = written.join('.');
    to.set(name.toLowerCase(), { kind: 'table', parts: written.map((part) => part.toLowerCase()), written: name });
  }

  const outer: Level[] = [];
  let level: Level = { isQuery: true, inSources: false };
  for (const [index, token] of tokens.entries()) {
    const before = word(index - 1);
    if (before === '.') continue;
    if (token.word === '(') {
      outer.push(level);
      const holdsJoins = before === 'FROM' || before === 'JOIN';
      level = { isQuery: !TAKES_FROM.has(before), inSources: holdsJoins };
      if (holdsJoins) add(reads, index + 1);
    } else if (token.word === ')') level = outer.pop() ?? level;
    else if (token.word === 'SELECT') level = { isQuery: true, inSources: false };
    else if (ENDS_SOURCES.has(token.word)) level.inSources = false;
    else if (namesTarget(tokens, index)) add(writes, index + 1);
    else if (token.word === 'FROM' && level.isQuery && before !== 'DISTINCT') {
      level.inSources = true;
      add(reads, index + 1);
    } else if (token.word === 'JOIN' || (token.word === ',' && level.inSources)) add(reads, index + 1);
    else if (token.word === 'USING' && (word(0) === 'MERGE' || word(0) === 'DELETE')) add(reads, index + 1);
    else if (['WITH', 'RECURSIVE', ','].includes(before) && isCteName(word, index)) {
      ctes.add(tokenValue(text, token, lexical).toLowerCase());
    }
  }
  for (const name of ctes) reads.delete(name);
  return { reads: [...reads.values()], writes: [...writes.values()] };
}

function namesTarget(tokens: Token[], index: number): boolean {
  const before = tokens[index - 1]?.word;
  switch (tokens[index]?.word) {
    case 'INTO':
    case 'OVERWRITE':
      return true;
    case 'INSERT':
    case 'MERGE':
    case 'UPDATE':
      return before === undefined || before === ')';
    case 'FROM':
      return before === 'DELETE';
    case 'TABLE':
    case 'VIEW':
      return index < 8 && tokens[0]?.word !== 'SELECT' && tokens[0]?.word !== 'DROP' && before !== 'LATERAL';
    default:
      return false;
  }
}
