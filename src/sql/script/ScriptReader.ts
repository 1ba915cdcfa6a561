import type { DialectName } from '../../model/dialectNames';
import { type MappedText, originOf } from '../../model/mappedText';
import { because, type ProblemCode } from '../../model/messages/catalog';
import type { Step } from '../../model/program';
import type { Finding } from '../../model/reading';
import type { Dialect } from '../dialects/dialect';
import { dialectNamed } from '../dialects/dialects';
import type { StatementParser } from '../parse/StatementParser';
import type { Token } from '../scan/token';
import { cutAtRunawayQuote, diagnose, type Failure, hasForeignQuotes } from './diagnose';
import type { Parsers } from './Parsers';
import { type Outcome, parseWithPlaceholders } from './parseWithPlaceholders';
import { RowChanges } from './RowChanges';
import { recoverTables } from './recoverTables';
import type { Script } from './script';
import { carriesNoLineage } from './statementWords';
import { TokenStream } from './TokenStream';
import { type Splitting, takeStatement } from './takeStatement';

/** What the scripts of one file share. */
export interface FileState {
  dialect: Dialect;
  parser: StatementParser;
  parsers: Parsers;
  /** The dialects to try, in order, on a statement that does not parse. */
  fallbacks: DialectName[];
  findings: Finding[];
}

const RECOVERED_CONFIDENCE = 0.4;
/** A file with this many problems is hardly SQL, and other dialects will not help it. */
const MOST_PROBLEMS_WITH_RETRIES = 200;

/** Reads a script's plain statements, giving each every chance before it is reported. */
export class ScriptReader implements Script {
  readonly tokens: TokenStream;
  readonly dialect: Dialect;
  readonly parser: StatementParser;
  readonly rowChanges = new RowChanges();
  /** Up to here semicolons are known to be missing, so lines must show where statements end. */
  unterminatedUntil = 0;
  /** Whether it has a `\'` that its dialect would take for the end of a string. */
  private readonly hasEscapedQuotes: boolean;

  constructor(
    readonly source: MappedText,
    private readonly file: FileState,
  ) {
    this.dialect = file.dialect;
    this.parser = file.parser;
    this.hasEscapedQuotes = !file.dialect.lexical.backslashEscapes && /\\'\w/.test(source.text);
    this.tokens = new TokenStream(source.text, file.dialect.lexical);
  }

  over(source: MappedText): Script {
    return new ScriptReader(source, this.file);
  }

  report(code: ProblemCode, offset: number, params?: Record<string, string>): void {
    this.file.findings.push({ code, offset: originOf(this.source, offset, offset)[0], ...(params && { params }) });
  }

  statementTokens(): Token[] {
    return takeStatement(this.tokens, this.splitting());
  }

  statement(): Step[] {
    const { text } = this.source;
    const start = this.tokens.position;
    const splitting = this.splitting();
    const tokens = this.statementTokens();
    if (tokens.length === 0 || this.rowChanges.isRepeat(text, tokens)) return [];

    // What is never parsed would hide a missing semicolon or quote, and the next statement with it.
    if (carriesNoLineage(tokens)) {
      if (splitting === 'terminators' && this.splitsByLine(start, tokens)) return this.statement();
      return cutAtRunawayQuote(text, tokens) ? this.giveUp(tokens, { stuckAt: -1 }) : [];
    }
    const outcome = parseWithPlaceholders(this.parser, this.source, tokens);
    const isInDoubt = outcome.ok ? this.hasEscapedQuotes && hasForeignQuotes(text, tokens) : !outcome.tooComplex;
    const steps = isInDoubt ? this.inOtherDialects(start) : undefined;
    if (steps) return steps;
    if (outcome.ok) return this.accept(outcome);
    if (splitting === 'terminators' && this.splitsByLine(start, tokens)) return this.statement();
    return this.giveUp(tokens, outcome);
  }

  parse(tokens: Token[]): Step[] {
    if (tokens.length === 0 || carriesNoLineage(tokens)) return [];
    const outcome = parseWithPlaceholders(this.parser, this.source, tokens);
    if (outcome.ok) return this.accept(outcome);
    for (const [, parser] of this.fallbacks()) {
      const retried = parseWithPlaceholders(parser, this.source, tokens);
      if (retried.ok) return this.accept(retried);
    }
    return this.recover(tokens, outcome);
  }

  private splitting(): Splitting {
    if (this.dialect.name === 'tsql') return 'keywords';
    // SQL*Plus's EXEC needs no semicolon. Whoever asks may have taken that word already.
    const isExec = [this.tokens.previous, this.tokens.peek()].some(
      (token) => token?.word === 'EXEC' || token?.word === 'EXECUTE',
    );
    return isExec || this.tokens.position < this.unterminatedUntil ? 'lines' : 'terminators';
  }

  /** Goes back to `start` if the tokens just taken are several statements with no semicolons between them. */
  private splitsByLine(start: number, tokens: Token[]): boolean {
    const again = this.tokens.rescanned(start, this.dialect.lexical);
    if (takeStatement(again, 'lines').length === tokens.length) return false;
    this.unterminatedUntil = this.tokens.position;
    this.tokens.position = start;
    return true;
  }

  private *fallbacks(): Generator<[DialectName, StatementParser]> {
    if (this.file.findings.length > MOST_PROBLEMS_WITH_RETRIES) return;
    for (const name of this.file.fallbacks) {
      const parser = this.file.parsers.get(name);
      if (!parser) return;
      yield [name, parser];
    }
  }

  /** Another dialect has other quotes and comments, so it scans the statement again and finds its own end. */
  private inOtherDialects(start: number): Step[] | undefined {
    const splitsHere = this.dialect.name === 'tsql' || start < this.unterminatedUntil;
    for (const [name, parser] of this.fallbacks()) {
      const stream = this.tokens.rescanned(start, dialectNamed(name).lexical);
      const tokens = takeStatement(stream, splitsHere ? 'lines' : 'terminators');
      if (tokens.length === 0 || hasForeignQuotes(this.source.text, tokens)) continue;
      const outcome = parseWithPlaceholders(parser, this.source, tokens);
      if (!outcome.ok) continue;
      this.tokens.position = stream.position;
      return this.accept(outcome);
    }
    return undefined;
  }

  private accept({ steps, leftOut }: Outcome & { ok: true }): Step[] {
    for (const { start, end } of leftOut) {
      this.report('placeholder-left-out', start, { placeholder: this.source.text.slice(start, end) });
    }
    return steps;
  }

  private giveUp(tokens: Token[], failure: Failure): Step[] {
    const cut = cutAtRunawayQuote(this.source.text, tokens, failure.stuckAt);
    if (cut) this.tokens.position = cut.end;
    const own = cut ? [...cut.tokens, ...this.tokensBetween(cut.tokens.at(-1)?.end ?? 0, cut.end)] : tokens;
    return this.recover(own, failure);
  }

  private tokensBetween(start: number, end: number): Token[] {
    const stream = new TokenStream(this.source.text.slice(0, end), this.dialect.lexical);
    stream.position = start;
    return takeStatement(stream, 'terminators');
  }

  private recover(tokens: Token[], failure: Failure): Step[] {
    const { source, dialect } = this;
    const { code, offset, params } = diagnose(source.text, tokens, failure, dialect.name);
    this.report(code, offset, params);

    const { reads, writes } = recoverTables(source.text, tokens, dialect.lexical);
    if (reads.length + writes.length === 0) return [];
    const [start, end] = [tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0];
    const doubt = { confidence: RECOVERED_CONFIDENCE, reason: because('recovered-from-tokens') };
    const span = originOf(source, start, end);
    return [
      { kind: 'recovered', reads, writes, span, sql: source.text.slice(start, end), dialect: dialect.name, doubt },
    ];
  }
}
