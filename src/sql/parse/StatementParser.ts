import type { DialectName } from '../../model/dialectNames';
import type { MappedText } from '../../model/mappedText';
import type { Step } from '../../model/program';
import type { Clause, Query } from '../../model/query';
import type { Token } from '../scan/token';

/** `end` and `stuckAt` are indexes into the tokens. `stuckAt` is their length where they end too soon. */
export type Parsed<T> = { ok: true; value: T; end: number } | { ok: false; stuckAt: number; tooComplex?: boolean };

export interface StatementParser {
  statement(source: MappedText, tokens: Token[]): Parsed<Step[]>;
  leadingStatement(source: MappedText, tokens: Token[], from: number): Parsed<Step[]>;
  query(source: MappedText, tokens: Token[]): Parsed<Query>;
  expression(source: MappedText, tokens: Token[]): Parsed<Clause>;
}

export async function loadParser(_dialect: DialectName): Promise<StatementParser> {
  const refuse = () => ({ ok: false, stuckAt: 0 }) as const;
  return { statement: refuse, leadingStatement: refuse, query: refuse, expression: refuse };
}
