import { type ParserRuleContext, TerminalNode } from 'antlr4ng';
import { dialectNamed } from '../../src/sql/dialects/dialects';
import type { GrammarName } from '../../src/sql/grammars/automaton';
import { Grammar } from '../../src/sql/parse/Grammar';
import { childrenOf, type TreeNode } from '../../src/sql/parse/tree';
import { Vocabulary } from '../../src/sql/parse/Vocabulary';
import { Walk } from '../../src/sql/parse/Walk';
import { scanAll } from '../../src/sql/scan/Scanner';
import type { Token } from '../../src/sql/scan/token';
import { extractGrammar } from './extractGrammar';
import { loadStockGrammar } from './stockGrammars';

export interface Outline {
  tokens: string[];
  /** Each rule entered, with the index of its first token. Undefined for a syntax error. */
  rules: string[] | undefined;
}

/** Reads a text both with dt-sql-parser's generated code and with our walk of its whole, unaltered grammar. */
export async function comparerFor(name: GrammarName): Promise<(sql: string) => { stock: Outline; ours: Outline }> {
  const stock = await loadStockGrammar(name);
  const { rules, words } = extractGrammar(stock, 'program');
  const grammar = new Grammar<string>({ automatonOf: (rule) => rules[rule], roleOf: (rule) => rule });
  const vocabulary = new Vocabulary(words, { reserved: words, clauseWords: [], openers: [] });
  // ANTLR nests a left-recursive rule once for each operator, where we leave it flat.
  const entry = (rule: string, start: number) => (rules[rule].loop === undefined ? [`${rule}@${start}`] : []);

  const readOurs = (sql: string): Outline => {
    const tokens = scanAll(sql, dialectNamed(name).lexical).flatMap((token) => splitUnknownSymbol(token, words));
    const terminalAt = (index: number) => vocabulary.terminalAt(tokens.slice(index, index + 1), 0);
    const walked = new Walk(grammar, grammar.rule('program'), terminalAt).run();
    const outline = (node: TreeNode<string>): string[] => [
      ...entry(node.role as string, node.start),
      ...childrenOf(node).flatMap(outline),
    ];
    return {
      tokens: tokens.map(({ start, end }) => sql.slice(start, end)),
      rules: 'tree' in walked ? outline(walked.tree) : undefined,
    };
  };

  const readStock = (sql: string): Outline => {
    const parser = stock.parser(sql) as ReturnType<typeof stock.parser> & { program(): ParserRuleContext };
    const tokens: string[] = [];
    const outline = (node: ParserRuleContext | TerminalNode): string[] => {
      if (!(node instanceof TerminalNode)) {
        const own = entry(parser.ruleNames[node.ruleIndex], tokens.length);
        return [...own, ...(node.children ?? []).flatMap((child) => outline(child as ParserRuleContext))];
      }
      if (node.symbol.type !== -1) tokens.push(node.getText());
      return [];
    };
    const entered = outline(parser.program());
    return { tokens, rules: parser.numberOfSyntaxErrors === 0 ? entered : undefined };
  };

  return (sql) => ({ stock: readStock(sql), ours: readOurs(sql) });
}

/** Some stock lexers make two tokens of `<=`. */
function splitUnknownSymbol(token: Token, words: string[]): Token[] {
  if (token.kind !== 'symbol' || words.includes(token.word)) return [token];
  return [...token.word].map((word, index) => ({
    ...token,
    word,
    start: token.start + index,
    end: token.start + index + 1,
  }));
}
