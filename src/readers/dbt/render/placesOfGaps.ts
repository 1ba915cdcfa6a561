/** What the SQL around a gap expects there. A `clause` is anything optional, and a `name` is part of a longer one. */
export type Place = 'query' | 'table' | 'expression' | 'type' | 'name' | 'clause';

const TOKEN = /--.*|\/\*[\s\S]*?(?:\*\/|$)|'[^']*'?|\$\{gap:\d+\}|[\p{L}\d_]+|::|\S/giu;
const NAME_LETTER = /[\p{L}\d_."`]/u;
const BEFORE_EXPRESSION = new Set(
  'select distinct where having qualify on by and or not case when then else in like ilike between limit interval , ( [ = < > + - / % |'.split(
    ' ',
  ),
);
const SET_OPERATORS = new Set(['union', 'all', 'intersect', 'except', 'minus']);

/** By offset, for the gaps that are outside strings and comments. It also gives the names of the CTEs. */
export function placesOfGaps(sql: string): { places: Map<number, Place>; ctes: Set<string> } {
  const matches = Array.from(sql.matchAll(TOKEN)).filter(([token]) => !/^(--|\/\*)/.test(token));
  const words = matches.map(([token]) => token.toLowerCase());
  const places = new Map<number, Place>();
  const ctes = new Set<string>();
  /** For each open parenthesis, whether a query is still awaited in it. */
  const awaitsQuery = [true];

  for (const [index, { 0: token, index: offset }] of matches.entries()) {
    const [before = '', word, after = ''] = [words[index - 1], words[index], words[index + 1]];
    if (word === '(') {
      awaitsQuery.push(['as', 'from', 'join', 'exists'].includes(before));
      if (before === 'as') ctes.add(words[index - 2] ?? '');
    } else if (word === ')' && awaitsQuery.length > 1) awaitsQuery.pop();
    else if (word === 'select') awaitsQuery[awaitsQuery.length - 1] = false;
    if (!word?.startsWith('${gap:')) continue;

    const isLast = ['', ')', ';'].includes(after) || SET_OPERATORS.has(after);
    const glued = NAME_LETTER.test(sql.charAt(offset - 1) + sql.charAt(offset + token.length));
    if (before === 'from' || before === 'join') places.set(offset, /^[._]/.test(after) ? 'name' : 'table');
    else if (isLast && (awaitsQuery.at(-1) || SET_OPERATORS.has(before))) places.set(offset, 'query');
    else if (BEFORE_EXPRESSION.has(before) || (before === '*' && after !== 'from')) {
      places.set(offset, NAME_LETTER.test(sql.charAt(offset + token.length)) ? 'name' : 'expression');
    } else if (glued) places.set(offset, 'name');
    else if (before === '::' || (before === 'as' && after === ')')) places.set(offset, 'type');
    else places.set(offset, before === 'as' ? 'name' : 'clause');
  }
  return { places, ctes };
}
