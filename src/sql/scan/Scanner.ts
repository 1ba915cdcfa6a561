import { asciiPunctuation, classOf, DIGIT, LETTER, SPACE } from './characters';
import type { Lexical } from './lexical';
import { spellingAt } from './spellingAt';
import type { Token, TokenKind } from './token';

const BACKSLASH = 92;
const DOLLAR = 36;
const HASH = 35;

const LINE_END = /[\r\n]/g;
const COMMENT_MARK = /\/\*|\*\//g;
const PLACEHOLDER = /\$\{[^{}\r\n]*\}/y;
const DOLLAR_TAG = /\$(?:[\p{L}_][\p{L}\d_]*)?\$/uy;
const NUMBER = /0x[\da-f]*(?!\w)|(?:\d+(?:_\d{3}(?![a-z\d]))*(?:\.(?!\.)\d*)?|\.\d+)(?:e[+-]?\d+)?/iy;
/** Hive's and Spark's typed numbers: `10L`, `1.5BD`. */
const NUMBER_SUFFIX = /^(?:[lsyfd]|bd)$/i;
const STRING_PREFIX = /^(?:[NEXBRU]|RB|BR|_(?:UTF8\w*|UTF16|LATIN1|BINARY|GBK|ASCII))$/;
const LONG_SYMBOL = /<=>|<->|->>|#>>|!?~~?\*?|\|\||::|:=|=>|->|<>|[!<>=^]=|&&|<<|>>|\.\.|@>|<@|#>|\|>/y;
const CURLY_QUOTED = /[‘’][^‘’\r\n]{0,500}[‘’]|[“”][^“”\r\n]{0,500}[“”]/y;
const BRACKETED = /\[[^\]\r\n]{0,2000}\]/y;
const CLOSING_MARKS: Record<string, string> = { '[': ']', '(': ')', '{': '}', '<': '>' };

/** Cuts SQL into tokens, one at a time, for any dialect and with no grammar loaded. It skips space and comments. */
export class Scanner {
  /** Where the next token is looked for. Set it to pass over text that is not SQL, or to go back. */
  position = 0;
  /** For each closing mark that was looked for in vain, where the search began. */
  private absentFrom: Map<string, number> | undefined;
  /** The comments that one search to the end of the text has shown to stay open. */
  private neverBalanced: Set<number> | undefined;

  constructor(
    private readonly text: string,
    private readonly lexical: Lexical,
  ) {}

  next(): Token | undefined {
    const { text } = this;
    let at = this.position;
    while (at < text.length) {
      const code = text.charCodeAt(at);
      const kind = classOf(code);
      if (kind === SPACE) at++;
      else if (kind === LETTER) return (code > 127 && this.curlyQuoted(at)) || this.word(at);
      else if (kind === DIGIT) return this.number(at);
      else {
        const end = this.commentEnd(at);
        if (end === at) return this.punctuated(at, asciiPunctuation(code));
        if (end < 0) return this.token('unclosed', at, at + 2);
        at = end;
      }
    }
    this.position = text.length;
    return undefined;
  }

  private token(kind: TokenKind, start: number, end: number, word = '', name = ''): Token {
    this.position = end;
    return { kind, word, name, start, end };
  }

  /** Gives `at` itself where no comment starts, and -1 where one never ends. */
  private commentEnd(at: number): number {
    const { text, lexical } = this;
    const first = text[at];
    if (first !== '-' && first !== '/' && first !== '#') return at;
    if (text.startsWith('--', at) || lexical.lineComments?.some((mark) => text.startsWith(mark, at))) {
      LINE_END.lastIndex = at;
      return LINE_END.test(text) ? LINE_END.lastIndex : text.length;
    }
    if (!text.startsWith('/*', at)) return at;
    const firstClose = this.find('*/', at + 2);
    if (firstClose < 0) return -1;
    // Where nesting never balances, the inner mark was a path such as /data/*.
    return (lexical.nestedComments && this.nestedCommentEnd(at)) || firstClose + 2;
  }

  private nestedCommentEnd(start: number): number | undefined {
    if (this.neverBalanced?.has(start)) return undefined;
    const open: number[] = [];
    COMMENT_MARK.lastIndex = start;
    for (let mark = COMMENT_MARK.exec(this.text); mark; mark = COMMENT_MARK.exec(this.text)) {
      if (mark[0] === '/*') open.push(mark.index);
      else open.pop();
      if (open.length === 0) return COMMENT_MARK.lastIndex;
    }
    this.neverBalanced = new Set(open);
    return undefined;
  }

  /** Word processors and Chinese keyboards type these for straight quotes. */
  private curlyQuoted(start: number): Token | undefined {
    const end = this.matchEnd(CURLY_QUOTED, start);
    return end ? this.token('string', start, end) : undefined;
  }

  private word(start: number): Token {
    const end = this.wordEnd(start);
    const { upper: word, lower } = spellingAt(this.text, start, end);
    const following = this.text[end];
    if (following === "'" || following === '"') {
      if (this.lexical.delimitedQuotes && following === "'" && /^N?Q$/.test(word)) return this.delimited(start, end);
      if (STRING_PREFIX.test(word) && this.lexical.stringQuotes.includes(following)) {
        const escapes = word === 'E' || (!/^(?:R|RB|BR)$/.test(word) && this.lexical.backslashEscapes);
        return this.quoted('string', start, end, escapes);
      }
    }
    return this.token('word', start, end, word, lower);
  }

  private wordEnd(from: number): number {
    const { text } = this;
    let at = from;
    while (at < text.length) {
      const code = text.charCodeAt(at);
      const kind = classOf(code);
      if (kind === LETTER || kind === DIGIT || (code === HASH && this.lexical.hashInNames)) at++;
      else if (code !== DOLLAR) return at;
      // `END$$` is a word and then a delimiter, or the end of a quoted body.
      else if (text.charCodeAt(at + 1) === DOLLAR) return at;
      else at = this.matchEnd(PLACEHOLDER, at) ?? at + 1;
    }
    return at;
  }

  private number(start: number): Token {
    const { text } = this;
    const end = this.matchEnd(NUMBER, start) ?? start + 1;
    if (classOf(text.charCodeAt(end)) !== LETTER) return this.token('number', start, end);
    const wordEnd = this.wordEnd(end);
    if (!this.lexical.digitsStartNames) return this.token('number', start, end);
    if (NUMBER_SUFFIX.test(text.slice(end, wordEnd)) && text[start - 1] !== '.') {
      return this.token('number', start, wordEnd);
    }
    return text.slice(start, end).includes('.') ? this.token('number', start, end) : this.word(start);
  }

  private punctuated(start: number, mark: string): Token {
    const { text, lexical } = this;
    const following = classOf(text.charCodeAt(start + 1));
    const standsAlone = mark === ',' || mark === '(' || mark === ')' || (mark === '.' && following === LETTER);
    if (standsAlone) return this.token('symbol', start, start + 1, mark);
    if (lexical.stringQuotes.includes(mark)) return this.quoted('string', start, start, lexical.backslashEscapes);
    if (lexical.identifierQuotes.includes(mark)) return this.quoted('quoted', start, start, false);

    if (mark === '.' && following === DIGIT && !this.followsOperand(start)) return this.number(start);
    if (mark === '#' && lexical.hashInNames) return this.word(start);
    if (mark === '$') return this.dollar(start, following);
    if (mark === '?') return this.token('variable', start, start + 1);
    // After an operand a colon separates: `struct<a:int>`, `payload:field`, `items[1:n]`.
    const isBind = mark === ':' && !this.followsOperand(start);
    if (isBind || mark === '@') {
      const name = mark === '@' && text[start + 1] === '@' ? start + 2 : start + 1;
      const end = this.wordEnd(name);
      if (end > name) return this.token('variable', start, end);
    }
    const end = this.matchEnd(LONG_SYMBOL, start);
    return end
      ? this.token('symbol', start, end, spellingAt(text, start, end).upper)
      : this.token('symbol', start, start + 1, mark);
  }

  private followsOperand(at: number): boolean {
    const kind = classOf(this.text.charCodeAt(at - 1));
    return kind === LETTER || kind === DIGIT || ')]}"`\''.includes(this.text[at - 1] ?? ' ');
  }

  private dollar(start: number, following: number): Token {
    if (this.matchEnd(PLACEHOLDER, start)) return this.word(start);
    const tagEnd = this.lexical.dollarQuotes ? this.matchEnd(DOLLAR_TAG, start) : undefined;
    if (tagEnd) return this.enclosed(start, tagEnd, this.text.slice(start, tagEnd));
    if (following === DIGIT) return this.token('variable', start, this.wordEnd(start + 1));
    return following === LETTER ? this.word(start) : this.token('symbol', start, start + 1, '$');
  }

  private delimited(start: number, quote: number): Token {
    const mark = this.text[quote + 1] ?? '';
    return this.enclosed(start, quote + 2, `${CLOSING_MARKS[mark] ?? mark}'`);
  }

  /** A string with no escapes, which ends at the first `closing`. */
  private enclosed(start: number, body: number, closing: string): Token {
    const close = this.find(closing, body);
    if (close < 0) return this.token('unclosed', start, Math.min(body, this.text.length));
    return this.token('string', start, close + closing.length);
  }

  private quoted(kind: TokenKind, start: number, quote: number, escapes: boolean | undefined): Token {
    const { text } = this;
    const mark = text[quote] as string;
    const triple = this.lexical.tripleQuotes && kind === 'string' ? mark.repeat(3) : undefined;
    const isTriple = triple !== undefined && text.startsWith(triple, quote);
    if (mark === '[' && !this.matchEnd(BRACKETED, quote)) return this.token('unclosed', start, quote + 1);
    const closing = (mark === '[' ? ']' : mark).charCodeAt(0);
    for (let at = quote + (isTriple ? 3 : 1); at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === BACKSLASH && escapes) at++;
      else if (code !== closing) continue;
      else if (isTriple) {
        if (text.startsWith(triple, at)) return this.token(kind, start, at + 3);
      } else if (text.charCodeAt(at + 1) === closing) at++;
      else return this.token(kind, start, at + 1);
    }
    return this.token('unclosed', start, quote + 1);
  }

  /** Thousands of marks that never close must not each search to the end of the text. */
  private find(closing: string, from: number): number {
    if (from >= (this.absentFrom?.get(closing) ?? Infinity)) return -1;
    const found = this.text.indexOf(closing, from);
    if (found < 0) this.absentFrom = new Map(this.absentFrom).set(closing, from);
    return found;
  }

  private matchEnd(stickyPattern: RegExp, at: number): number | undefined {
    stickyPattern.lastIndex = at;
    return stickyPattern.test(this.text) ? stickyPattern.lastIndex : undefined;
  }
}

export function scanAll(text: string, lexical: Lexical): Token[] {
  const scanner = new Scanner(text, lexical);
  const tokens: Token[] = [];
  for (let token = scanner.next(); token; token = scanner.next()) tokens.push(token);
  return tokens;
}
