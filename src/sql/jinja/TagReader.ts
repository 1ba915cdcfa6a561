import { withinLimit } from './limits';
import { TemplateError } from './TemplateError';

type TokenKind = 'name' | 'number' | 'string' | 'symbol' | 'end';

const SPACE = /\s*/y;
const TAG_END = /[-+]?%\}|-?\}\}/y;
const TOKEN =
  /([\p{L}_][\p{L}\p{N}_]*)|(0x[\da-f]+|\d[\d_]*(?:\.\d+)?(?:e[-+]?\d+)?)|("[^"\\]*(?:\\.[^"\\]*)*"|'[^'\\]*(?:\\.[^'\\]*)*')|\*\*|\/\/|[=!<>]=|./isuy;

/** Reads the tokens inside one `{{ … }}` or `{% … %}`. */
export class TagReader {
  kind: TokenKind = 'symbol';
  token = '';
  /** Where the current token ends. */
  end: number;
  private start = 0;
  private openBraces = 0;
  private depth = 0;

  constructor(
    private readonly text: string,
    from: number,
  ) {
    this.end = from;
    this.take();
  }

  /** Gives the current token, and moves to the next. */
  take(): string {
    const taken = this.token;
    if (this.kind === 'end') this.fail();
    this.start = this.end + (this.match(SPACE, this.end)?.[0].length ?? 0);
    // In `{{ {'a': {'b': 1}} }}`, the first pair of braces does not close the tag.
    const closer = this.openBraces === 0 ? this.match(TAG_END, this.start) : null;
    const found = closer ?? this.match(TOKEN, this.start);
    this.token = found?.[0] ?? '';
    this.end = this.start + this.token.length;
    this.kind = closer || !found ? 'end' : found[1] ? 'name' : found[2] ? 'number' : found[3] ? 'string' : 'symbol';
    if (this.token === '{') this.openBraces++;
    if (this.token === '}') this.openBraces--;
    return taken;
  }

  sees(...tokens: string[]): boolean {
    return tokens.includes(this.token);
  }

  /** Whether the text after the current token matches a sticky pattern. */
  followedBy(pattern: RegExp): boolean {
    return this.match(pattern, this.end) !== null;
  }

  accept(token: string): boolean {
    if (this.token !== token) return false;
    this.take();
    return true;
  }

  expect(token: string): void {
    if (!this.accept(token)) this.fail();
  }

  name(): string {
    return this.kind === 'name' ? this.take() : this.fail();
  }

  /** Items between commas, up to and including `closer`. */
  listUntil<T>(closer: string, item: () => T): T[] {
    const items: T[] = [];
    while (!this.sees(closer)) {
      items.push(item());
      if (!this.accept(',')) break;
    }
    this.expect(closer);
    return items;
  }

  nested<T>(parse: () => T): T {
    withinLimit('nesting', ++this.depth);
    const parsed = parse();
    this.depth--;
    return parsed;
  }

  fail(): never {
    throw new TemplateError('template-syntax', { found: this.token.slice(0, 40) || '…' }, this.start);
  }

  private match(pattern: RegExp, at: number): RegExpExecArray | null {
    pattern.lastIndex = at;
    return pattern.exec(this.text);
  }
}
