import { wordSet } from '../../model/wordSet';
import { type SqlToken, sqlTokens } from '../sqlWords';

/** `AS`, `INNER JOIN`, `LEFT OUTER JOIN` and `ASC` mean the same without these. */
const OPTIONAL = wordSet('as inner outer asc');
/** What follows one of these is a table or a column, and no alias. */
const BEFORE_NAME = wordSet(`. , ( = < > + - * / | select distinct from join into table update overwrite using with
  where on and or not by set case when then else`);

/**
 * A statement's tokens, without optional words, and with its tables' aliases numbered in the order in which they are
 * declared. So renaming an alias changes nothing, and swapping the sides of a self-join does. A lone alias is left out.
 */
export function statementTokens(sql: string, dialect?: string): SqlToken[] {
  const tokens = sqlTokens(sql, dialect).filter(({ word }) => !OPTIONAL.has(word));
  const wordAt = (at: number) => tokens[at]?.word ?? '';
  const qualifies = (at: number) => wordAt(at + 1) === '.' && wordAt(at - 1) !== '.' && /^[\p{L}_]/u.test(wordAt(at));
  const qualifiers = new Set(tokens.filter((_, at) => qualifies(at)).map(({ word }) => word));
  const declares = (at: number) => qualifiers.has(wordAt(at)) && !qualifies(at) && !BEFORE_NAME.has(wordAt(at - 1));

  const aliases = new Set(tokens.filter((_, at) => declares(at)).map(({ word }) => word));
  const numbers = new Map([...aliases].map((alias, index) => [alias, `#${index}`]));
  const isAlias = (at: number) => aliases.has(wordAt(at)) && (qualifies(at) || declares(at));
  if (aliases.size === 1) return tokens.filter((_, at) => !isAlias(at) && !(isAlias(at - 1) && qualifies(at - 1)));
  return tokens.map((token, at) => (isAlias(at) ? { ...token, word: numbers.get(token.word) as string } : token));
}
