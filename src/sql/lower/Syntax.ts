import type { Span } from '../../model/lineage';
import { type MappedText, originOf } from '../../model/mappedText';
import type { Expr, Query } from '../../model/query';
import type { Dialect } from '../dialects/dialect';
import { childrenOf, type TreeNode } from '../parse/tree';
import { spellingAt } from '../scan/spellingAt';
import type { Token } from '../scan/token';
import { tokenValue } from '../scan/tokenValue';
import type { Role } from './roles';

export type Node = TreeNode<Role>;
type Range = Pick<Node, 'start' | 'end'>;

/** Thrown where a tree parsed but has no meaning that we know. It is reported like a syntax error. */
export class NotUnderstood extends Error {
  constructor(readonly tokenIndex: number) {
    super('This syntax is not understood');
  }
}

/** One parsed statement, with all that the lowering asks of its nodes and tokens. */
export class Syntax {
  /** The INTO clause met while lowering a query, which turns the whole statement into a write. */
  into: Node | undefined;
  /** ClickHouse's `WITH expression AS name`. */
  constants: Map<string, Expr> | undefined;

  constructor(
    readonly source: MappedText,
    readonly tokens: Token[],
    readonly dialect: Dialect,
    /** Queries hold expressions and sources, which hold queries. This is the way back in. */
    private readonly lowerQuery: (syntax: Syntax, node: Node) => Query,
  ) {}

  query(node: Node): Query {
    return this.lowerQuery(this, node);
  }

  token(index: number): Token {
    return this.tokens[index] as Token;
  }

  /** The keyword or symbol at an index, or nothing. */
  word(index: number): string {
    return index < 0 ? '' : (this.tokens[index]?.word ?? '');
  }

  value(index: number): string {
    return tokenValue(this.source.text, this.token(index), this.dialect.lexical);
  }

  name(index: number): string {
    const { name } = this.token(index);
    if (name !== '') return name;
    const value = this.value(index);
    return spellingAt(value, 0, value.length).lower;
  }

  /** The parts of a dotted name. */
  path({ start, end }: Range): string[] {
    // An array that grows by `push` keeps room for seventeen, and a project holds millions of these.
    const isName = (index: number) => this.token(index).kind !== 'symbol';
    if (end === start + 1 && isName(start)) return [this.name(start)];
    if (end === start + 3 && isName(start) && !isName(start + 1) && isName(start + 2)) {
      return [this.name(start), this.name(start + 2)];
    }
    const parts: string[] = [];
    for (let index = start; index < end; index++) {
      if (isName(index)) parts.push(this.name(index));
    }
    return parts;
  }

  /** The name that an Alias or Column node ends in. */
  lastName(node: Node): string {
    return this.name(node.end - 1);
  }

  /** The names in a Columns node. */
  names(columns: Node): string[] {
    return all(columns, 'Column').map((column) => this.lastName(column));
  }

  text({ start, end }: Range): string {
    return this.source.text.slice(this.token(start).start, this.token(end - 1).end);
  }

  span({ start, end }: Range): Span {
    return originOf(this.source, this.token(start).start, this.token(end - 1).end);
  }

  /** Whether any of some words stands between two token indexes. */
  has(start: number, end: number, ...words: string[]): boolean {
    for (let index = start; index < end; index++) if (words.includes(this.word(index))) return true;
    return false;
  }
}

export function all(node: Node, role: Role): Node[] {
  return childrenOf(node).filter((child) => child.role === role);
}

export function first(node: Node, role: Role): Node | undefined {
  let found: Node | undefined;
  for (let link = node.last; link; link = link.previous) {
    const { item } = link;
    found = (item.role === undefined ? first(item, role) : item.role === role ? item : undefined) ?? found;
  }
  return found;
}

/** For a child that the grammar guarantees. */
export function only(node: Node, role: Role): Node {
  const child = first(node, role);
  if (!child) throw new NotUnderstood(node.start);
  return child;
}
