/** Writes the part of each dt-sql-parser grammar that we walk, a few dozen kilobytes of its several megabytes. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { GRAMMAR_NAMES, type GrammarName } from '../src/sql/grammars/automaton';
import { extractGrammar } from './grammars/extractGrammar';
import { loadStockGrammar } from './grammars/stockGrammars';

const QUERY_RULES: Record<GrammarName, string> = {
  hive: 'selectStatement',
  spark: 'query',
  flink: 'queryStatement',
  impala: 'queryStatement',
  trino: 'query',
  mysql: 'setOperations',
  postgresql: 'selectStmt',
};

/** They list the keywords that may be names, which a dialect's own word classes decide instead. */
const KEYWORD_LISTS = /nonReserved|unreserved|keywordsCanBeId|functionNameBase|sysFuncNames|UsedAsFuncName/i;

const folder = new URL('../src/sql/grammars/generated/', import.meta.url);
mkdirSync(folder, { recursive: true });
for (const name of GRAMMAR_NAMES) {
  const json = JSON.stringify(extractGrammar(await loadStockGrammar(name), QUERY_RULES[name], KEYWORD_LISTS));
  writeFileSync(new URL(`${name}.ts`, folder), `export default ${JSON.stringify(json)} as string;\n`);
}
