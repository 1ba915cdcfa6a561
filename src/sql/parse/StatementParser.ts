import type { DialectName } from '../../model/dialectNames';
import { type MappedText, replaceMapped, sliceMapped } from '../../model/mappedText';
import type { Step } from '../../model/program';
import type { Clause, Query } from '../../model/query';
import type { Dialect } from '../dialects/dialect';
import { dialectNamed } from '../dialects/dialects';
import type { BaseGrammar } from '../grammars/automaton';
import { loadGrammar } from '../grammars/loadGrammar';
import { lowerChange } from '../lower/lowerChange';
import { lowerClause } from '../lower/lowerExpression';
import { lowerQuery } from '../lower/lowerQuery';
import { lowerStatement } from '../lower/lowerStatement';
import type { Role } from '../lower/roles';
import { type Node, NotUnderstood, Syntax } from '../lower/Syntax';
import { scanAll } from '../scan/Scanner';
import { MOST_TOKENS, type Token } from '../scan/token';
import { contentSpan } from '../scan/tokenValue';
import { Grammar } from './Grammar';
import { RuleBook } from './RuleBook';
import { childrenOf } from './tree';
import { Vocabulary } from './Vocabulary';
import { Walk } from './Walk';

/** `stuckAt` is an index into the tokens, or their length where they end too soon. */
export type Parsed<T> = { ok: true; value: T } | { ok: false; stuckAt: number; tooComplex?: boolean };

const CHANGE_ROLES = new Set<Node['role']>(['Insert', 'Update', 'Delete', 'Merge']);
const parsers = new Map<DialectName, Promise<StatementParser>>();

export function loadParser(name: DialectName): Promise<StatementParser> {
  let parser = parsers.get(name);
  if (!parser) {
    const dialect = dialectNamed(name);
    parser = loadGrammar(dialect.grammar).then((base) => new StatementParser(dialect, base));
    parsers.set(name, parser);
  }
  return parser;
}

/** Turns the tokens of one plain statement, query or expression into IR. Each method must use all the tokens. */
export class StatementParser {
  private readonly grammar: Grammar<Role>;
  private readonly vocabulary: Vocabulary;

  constructor(
    private readonly dialect: Dialect,
    base: BaseGrammar,
  ) {
    const rules = new RuleBook(base, dialect.rules, dialect.roles);
    this.grammar = new Grammar(rules);
    this.vocabulary = new Vocabulary(rules.words, dialect.words);
  }

  statement(source: MappedText, tokens: Token[]): Parsed<Step[]> {
    return this.parse('WholeStatement', source, tokens, lowerStatement);
  }

  query(source: MappedText, tokens: Token[]): Parsed<Query> {
    return this.parse('WholeQuery', source, tokens, this.lowerRows);
  }

  expression(source: MappedText, tokens: Token[]): Parsed<Clause> {
    return this.parse('WholeExpression', source, tokens, lowerClause);
  }

  private parse<T>(
    rule: string,
    source: MappedText,
    tokens: Token[],
    lower: (syntax: Syntax, node: Node) => T,
  ): Parsed<T> {
    if (tokens.length > MOST_TOKENS) return { ok: false, stuckAt: 0, tooComplex: true };
    const { grammar, vocabulary } = this;
    const walked = new Walk(grammar, grammar.rule(rule), (index) => vocabulary.terminalAt(tokens, index)).run();
    if (!('tree' in walked)) return { ok: false, ...walked };
    try {
      const syntax = new Syntax(source, tokens, this.dialect, this.lowerRows);
      return { ok: true, value: lower(syntax, childrenOf(walked.tree)[0] as Node) };
    } catch (error) {
      if (error instanceof NotUnderstood) return { ok: false, stuckAt: error.tokenIndex };
      throw error;
    }
  }

  /** Whatever yields rows: a query, a change that returns some, or a query in a string as UNLOAD takes it. */
  private readonly lowerRows = (syntax: Syntax, node: Node): Query => {
    if (CHANGE_ROLES.has(node.role)) return { kind: 'returning', change: lowerChange(syntax, node) };
    const inner = node.last?.item;
    if (inner && CHANGE_ROLES.has(inner.role)) return this.lowerRows(syntax, inner);
    const token = syntax.token(node.start);
    if (token.kind !== 'string') return lowerQuery(syntax, node);

    const { lexical } = this.dialect;
    const quoted = sliceMapped(syntax.source, ...contentSpan(syntax.source.text, token, lexical));
    const source = replaceMapped(quoted, /['\\]'/g, () => "'");
    const tokens = scanAll(source.text, lexical).filter(({ word }) => word !== ';');
    const parsed = this.query(source, tokens);
    if (!parsed.ok) throw new NotUnderstood(node.start);
    return parsed.value;
  };
}
