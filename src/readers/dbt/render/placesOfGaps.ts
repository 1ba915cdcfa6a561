import { TARGET_DATABASE } from '../tableNames';

/**
 * What the SQL around a gap expects there. An `item` is all of a select item, a `clause` is anything optional, a
 * `qualifier` starts a table's name, and a `name` is an alias or part of a longer name.
 */
export type Place = 'query' | 'table' | 'qualifier' | 'item' | 'expression' | 'type' | 'name' | 'clause';

const TOKEN = /--.*|\/\*[\s\S]*?(?:\*\/|$)|'[^']*'?|\$\{gap:\d+\}|[\p{L}\d_]+|::|\S/giu;
const NAME_LETTER = /[\p{L}\d_."`]/u;
const BEFORE_EXPRESSION = new Set(
  'select distinct where having qualify on by and or not case when then else in like ilike between limit interval , ( [ = < > + - / % |'.split(
    ' ',
  ),
);
const BEFORE_ITEM = new Set(['select', 'distinct', ',']);
const SET_OPERATORS = new Set(['union', 'all', 'intersect', 'except', 'minus']);

/** By offset, for the gaps that are outside strings and comments. It also gives the names of the CTEs. */
export function placesOfGaps(sql: string): { places: Map<number, Place>; ctes: Set<string> } {
  const matches = Array.from(sql.matchAll(TOKEN)).filter(([token]) => !/^(--|\/\*)/.test(token));
  const words = matches.map(([token]) => token.toLowerCase());
  const places = new Map<number, Place>();
  const ctes = new Set<string>();
  /** How far the query in each open parenthesis has come. */
  const stages: ('awaited' | 'select' | 'other')[] = ['awaited'];

  for (const [index, { 0: token, index: offset }] of matches.entries()) {
    const [before = '', word, after = ''] = [words[index - 1], words[index], words[index + 1]];
    if (word === '(') {
      stages.push(['as', 'from', 'join', 'exists'].includes(before) ? 'awaited' : 'other');
      if (before === 'as') ctes.add(words[index - 2] ?? '');
    } else if (word === ')' && stages.length > 1) stages.pop();
    else if (word === 'select' || word === 'from') stages[stages.length - 1] = word === 'select' ? word : 'other';
    if (!word?.startsWith('${gap:')) continue;

    const stage = stages.at(-1);
    const isLast = ['', ')', ';'].includes(after) || SET_OPERATORS.has(after);
    const [joinsBefore, joinsAfter] = [offset - 1, offset + token.length].map((at) => NAME_LETTER.test(sql.charAt(at)));
    const start = before === '.' ? (words[index - 3] ?? '') : before;
    let place: Place = joinsBefore || joinsAfter || before === 'as' || after === 'as' ? 'name' : 'clause';
    const opener = words[index - 2] === TARGET_DATABASE ? words[index - 3] : before;
    if (opener === 'from' || opener === 'join') place = /^[._]/.test(after) ? 'qualifier' : 'table';
    else if (isLast && (stage === 'awaited' || SET_OPERATORS.has(before))) place = 'query';
    else if (stage === 'select' && BEFORE_ITEM.has(start) && (after === ',' || after === 'from')) place = 'item';
    else if (before === '::' || (before === 'as' && after === ')')) place = 'type';
    else if (!joinsAfter && (BEFORE_EXPRESSION.has(before) || (before === '*' && after !== 'from')))
      place = 'expression';
    places.set(offset, place);
  }
  return { places, ctes };
}
