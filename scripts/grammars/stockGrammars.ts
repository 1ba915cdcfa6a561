import { CharStreams, CommonTokenStream, type Lexer, type Parser } from 'antlr4ng';
import type { GrammarName } from '../../src/sql/grammars/automaton';

const CLASS_PREFIXES: Record<GrammarName, string> = {
  hive: 'HiveSql',
  spark: 'SparkSql',
  flink: 'FlinkSql',
  impala: 'ImpalaSql',
  trino: 'TrinoSql',
  mysql: 'MySql',
  postgresql: 'PostgreSql',
};

export interface StockGrammar {
  lexer(text: string): Lexer;
  parser(text: string): Parser;
}

/** dt-sql-parser's own generated lexer and parser, silenced. */
export async function loadStockGrammar(name: GrammarName): Promise<StockGrammar> {
  const load = async (part: string) => {
    const className = CLASS_PREFIXES[name] + part;
    return (await import(`dt-sql-parser/dist/lib/${name}/${className}.js`))[className];
  };
  const [StockLexer, StockParser] = await Promise.all([load('Lexer'), load('Parser')]);
  const lexer = (text: string) => {
    const made = new StockLexer(CharStreams.fromString(text));
    made.removeErrorListeners();
    return made;
  };
  const parser = (text: string) => {
    const made = new StockParser(new CommonTokenStream(lexer(text)));
    made.removeErrorListeners();
    return made;
  };
  return { lexer, parser };
}
