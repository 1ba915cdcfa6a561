import { expect, test } from 'vitest';
import { DIALECT_NAMES } from '../../model/dialectNames';
import { dialectNamed } from '../dialects/dialects';
import { loadGrammar } from '../grammars/loadGrammar';
import { RuleBook } from './RuleBook';

// Rules are compiled on first use, so a slip in a rare one would otherwise wait for a user to find it.
test.each(DIALECT_NAMES)('every rule that a %s statement can reach compiles', async (name) => {
  const dialect = dialectNamed(name);
  const book = new RuleBook(await loadGrammar(dialect.grammar), dialect.rules, dialect.roles);
  const reached = new Set(['WholeStatement']);
  for (const rule of reached) {
    for (const { call } of book.automatonOf(rule).states.flat()) if (call) reached.add(call);
  }
  expect([...reached]).toEqual(expect.arrayContaining(['Item', 'Call', 'Source', 'Merge']));
});
