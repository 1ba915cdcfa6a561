import type { MappedText } from '../../model/mappedText';
import type { ProblemCode } from '../../model/messages/catalog';
import type { Step } from '../../model/program';
import type { Dialect } from '../dialects/dialect';
import type { StatementParser } from '../parse/StatementParser';
import type { Token } from '../scan/token';
import type { TokenStream } from './TokenStream';

/** A script in the middle of being read, as the reader of procedural syntax sees it. */
export interface Script {
  /** With its variables substituted. Tokens and `report` count offsets in this text. */
  readonly source: MappedText;
  readonly dialect: Dialect;
  readonly parser: StatementParser;
  readonly tokens: TokenStream;

  /**
   * Reads the plain statement that starts at the next token, and its semicolon. It tries other dialects, recovers
   * and reports by itself, and always moves on.
   */
  statement(): Step[];
  /** Takes the tokens of the next plain statement without parsing them, and passes its semicolon. */
  statementTokens(): Token[];
  /** Like `statement`, for tokens that were taken and perhaps edited. */
  parse(tokens: Token[]): Step[];
  /** A script over other text, such as a quoted body. Its problems are this one's. */
  over(source: MappedText): Script;
  report(code: ProblemCode, offset: number, params?: Record<string, string>): void;
}
