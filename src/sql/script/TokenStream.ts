import type { Lexical } from '../scan/lexical';
import { Scanner } from '../scan/Scanner';
import type { Token } from '../scan/token';
import { isStatementWord } from './statementWords';
import { matchAt, startsLine } from './textAt';

const REST_OF_GO = /[ \t]*(?:\d+[ \t]*)?;?[ \t]*(?:--.*)?$/my;
const REST_OF_SLASH = /[ \t]*(?:--.*)?$/my;
/** What psql and mysql take in place of a semicolon. */
const SEND_COMMAND = /\\(?:g(?:set|exec|desc|x)?|G|crosstabview|watch)\b.*/y;
const BLANK = /\s*/y;

/**
 * A script's tokens, one batch at a time. A batch ends where a client would send it to the server: at GO, a lone `/`,
 * `\g` or the mark set by DELIMITER. There the stream seems to end, until `nextBatch` is called.
 */
export class TokenStream {
  /** The token that was last taken. */
  previous: Token | undefined;
  private readonly scanner: Scanner;
  /** Those from `taken` up to `scanned` are still to come. Emptying the array for each token would be slow. */
  private readonly ahead: Token[] = [];
  private taken = 0;
  private scanned = 0;
  private resumeAt = 0;
  private lastScanned: Token | undefined;
  /** Where the mark that ends the batch ends, once the scanner has met it. */
  private batchEnd: number | undefined;
  private delimiterMark: string | undefined;
  private nextDelimiterAt = -1;

  constructor(
    readonly text: string,
    private readonly lexical: Lexical,
  ) {
    this.scanner = new Scanner(text, lexical);
  }

  /** The offset after what has been taken. Set it to go back, or to pass over text. */
  get position(): number {
    return this.resumeAt;
  }

  set position(offset: number) {
    if (offset < this.scanner.position) this.nextDelimiterAt = -1;
    this.resumeAt = this.scanner.position = offset;
    this.taken = this.scanned = 0;
    this.batchEnd = this.lastScanned = undefined;
  }

  /** The mark from MySQL's DELIMITER, if it is not the semicolon. */
  get delimiter(): string | undefined {
    return this.delimiterMark;
  }

  set delimiter(mark: string | undefined) {
    this.delimiterMark = mark === ';' ? undefined : mark;
    this.nextDelimiterAt = -1;
  }

  peek(ahead = 0): Token | undefined {
    while (this.scanned <= this.taken + ahead) {
      const token = this.scan();
      if (!token) return undefined;
      this.ahead[this.scanned++] = token;
    }
    return this.ahead[this.taken + ahead];
  }

  next(): Token | undefined {
    const token = this.taken < this.scanned ? this.ahead[this.taken++] : this.scan();
    if (this.taken === this.scanned) this.taken = this.scanned = 0;
    if (token) {
      this.previous = token;
      this.resumeAt = token.end;
    }
    return token;
  }

  /** Moves on from the end of a batch. False at the end of the script. */
  nextBatch(): boolean {
    if (this.batchEnd === undefined) return false;
    this.position = this.batchEnd;
    return true;
  }

  startsLine(token: Token): boolean {
    return startsLine(this.text, token.start);
  }

  /** The same text from `offset` on, as another dialect would cut it. */
  rescanned(offset: number, lexical: Lexical): TokenStream {
    const stream = new TokenStream(this.text, lexical);
    stream.delimiter = this.delimiter;
    stream.position = offset;
    return stream;
  }

  private scan(): Token | undefined {
    if (this.batchEnd !== undefined) return undefined;
    const token = this.delimiterMark ? this.scanToDelimiter(this.delimiterMark) : this.scanner.next();
    if (!token) return undefined;
    this.batchEnd = this.endOfBatchMark(token);
    if (this.batchEnd !== undefined) return undefined;
    this.lastScanned = token;
    return token;
  }

  /** The client looks for the mark in the text, so it may stand inside what would be one token: `END$`. */
  private scanToDelimiter(mark: string): Token | undefined {
    const { text, scanner } = this;
    const from = scanner.position + (matchAt(BLANK, text, scanner.position)?.[0].length ?? 0);
    const token = text.startsWith(mark, from) ? undefined : scanner.next();
    const start = token?.start ?? from;
    if (text.startsWith(mark, start)) {
      this.batchEnd = start + mark.length;
      return undefined;
    }
    if (!token || token.kind === 'string' || token.kind === 'quoted') return token;
    if (this.nextDelimiterAt < start) {
      const found = text.indexOf(mark, start);
      this.nextDelimiterAt = found < 0 ? text.length : found;
    }
    if (this.nextDelimiterAt >= token.end) return token;
    const end = this.nextDelimiterAt;
    scanner.position = end;
    return { ...token, end, word: token.word.slice(0, end - start), name: token.name.slice(0, end - start) };
  }

  private endOfBatchMark(token: Token): number | undefined {
    const { text } = this;
    const { word, start, end } = token;
    if (word === '\\') {
      const command = matchAt(SEND_COMMAND, text, start);
      return command && start + command[0].length;
    }
    if ((word !== 'GO' && word !== '/') || !startsLine(text, start)) return undefined;
    const rest = matchAt(word === 'GO' ? REST_OF_GO : REST_OF_SLASH, text, end);
    const before = this.lastScanned?.word;
    if (!rest || before === ',' || before === 'SELECT') return undefined;
    if (word === '/' && before !== undefined && before !== ';' && this.isOperandAt(end)) return undefined;
    return end + rest[0].length;
  }

  /** Tells a division that is laid out on three lines from SQL*Plus's `/`. */
  private isOperandAt(offset: number): boolean {
    const scanner = new Scanner(this.text, this.lexical);
    scanner.position = offset;
    const token = scanner.next();
    if (!token || this.text[token.start] === '@') return false;
    return token.kind === 'symbol' ? token.word === '(' : !isStatementWord(token.word);
  }
}
