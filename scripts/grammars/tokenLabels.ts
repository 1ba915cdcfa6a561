import type { StockGrammar } from './stockGrammars';

const CLASS_SAMPLES = {
  '<name>': ['zq_name'],
  '<string>': ["'a'"],
  '<number>': ['0', '1', '2', '3', '17', '1.5'],
  '<operator>': ['<@>'],
};
const SYMBOLS = `( ) [ ] { } , . ; : * / % + - = < > ! ~ & | ^ @ # $ <=> <-> ->> #>> ~~ ~* !~ !~* !~~ ~~* !~~* || :: :=
  => -> <> != <= >= == && << >> .. @> <@ #>`.split(/\s+/);
/** Second spellings, which no token is named after. */
const SYNONYMS = ['TEMP', 'MINUS', 'REGEXP', 'RLIKE', 'SCHEMAS', 'NULL'];

/**
 * The labels of each token type, learnt by showing the stock lexer every keyword and symbol and a sample of each
 * class. It is what lets one scanner serve all the grammars.
 */
export function tokenLabels(stock: StockGrammar): Map<number, string[]> {
  const labels = new Map<number, string[]>();
  const typeOf = (text: string) => {
    const tokens = stock.lexer(text).getAllTokens();
    return tokens.length === 1 && tokens[0].text === text && tokens[0].channel === 0 ? tokens[0].type : undefined;
  };
  const learn = (type: number | undefined, label: string) => {
    if (type !== undefined) labels.set(type, [...new Set(labels.get(type)).add(label)]);
  };

  for (const [label, samples] of Object.entries(CLASS_SAMPLES)) {
    for (const sample of samples) learn(typeOf(sample), label);
  }
  // Double quotes make a string in most grammars, so they only stand in where backticks mean nothing.
  learn(typeOf('"a"') !== undefined && typeOf('`a`') === undefined ? typeOf('"a"') : typeOf('`a`'), '<quoted>');

  const { vocabulary } = stock.lexer('');
  const spellings = [...vocabulary.getLiteralNames(), ...vocabulary.getSymbolicNames()]
    .map((name) => name?.replace(/^KW_|'/g, '').toUpperCase() ?? '')
    .filter((word) => /^[A-Z_]\w*$/.test(word));
  const plainName = typeOf('zq_name');
  for (const word of new Set([...spellings, ...SYNONYMS, ...SYMBOLS])) {
    const type = typeOf(word);
    if (type !== plainName) learn(type, word);
  }
  return labels;
}
