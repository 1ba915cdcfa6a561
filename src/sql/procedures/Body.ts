import type { Span } from '../../model/lineage';
import { originOf } from '../../model/mappedText';
import type { Step } from '../../model/program';
import type { TableName } from '../../model/query';
import type { Token } from '../scan/token';
import { tokenValue } from '../scan/tokenValue';
import type { Script } from '../script/script';
import { type Language, languageOf } from './language';
import { findOuter, nesting } from './tokenLists';

export type StatementReader = (body: Body) => Step[];

/** Real code nests a few dozen deep. */
const DEEPEST_NESTING = 200;

/** Procedural code in the middle of being read. */
export class Body {
  readonly language: Language;
  /** Inside a routine or block, where a bare name may be a variable. */
  inBlock = false;
  /** MySQL's handlers, which are declared first and run last. */
  handlers: Step[] = [];
  /** The fields of each declared record type, and of each collection of records. */
  recordTypes = new Map<string, string[]>();
  /** The labels that GOTOs have named so far, in order. */
  readonly jumps: string[] = [];
  private depth = 0;

  /** A `quoted` body has a clear end, so it may itself create routines. */
  constructor(
    readonly script: Script,
    private readonly readStatement: StatementReader,
    readonly quoted = false,
  ) {
    this.language = languageOf(script.dialect.name);
  }

  /** A reader for a body that stands in a string. */
  over(script: Script): Body {
    return Object.assign(new Body(script, this.readStatement, true), { inBlock: true, depth: this.depth });
  }

  /** Reads one statement of any kind, and always moves on. */
  statement(): Step[] {
    const { tokens } = this.script;
    const first = tokens.peek();
    if (!first) return [];
    if (this.depth >= DEEPEST_NESTING) {
      this.script.report('blocks-too-deep', first.start, { limit: String(DEEPEST_NESTING) });
      while (tokens.next());
      return [];
    }
    this.depth++;
    const steps = this.readStatement(this);
    this.depth--;
    if (tokens.position <= first.start) tokens.next();
    return steps;
  }

  /** The word of a token ahead. Empty for other tokens, and undefined past the end of the batch. */
  peek(ahead = 0): string | undefined {
    return this.script.tokens.peek(ahead)?.word;
  }

  /** Takes these words if they all come next. */
  accept(...words: string[]): boolean {
    if (!words.every((word, ahead) => this.peek(ahead) === word)) return false;
    for (const _ of words) this.script.tokens.next();
    return true;
  }

  /** The next statement's first word. Oracle's `$IF … $THEN`, `$ELSE` and `$END` are passed, so every arm is read. */
  nextWord(): string | undefined {
    if (this.peek()?.[0] !== '$') return this.peek();
    const directive = () => /^\$\{?(IF|ELSIF|THEN|ELSE|ERROR|END)\}?$/.exec(this.peek() ?? '')?.[1];
    for (let word = directive(); word; word = directive()) {
      this.script.tokens.next();
      if (word.endsWith('IF') || word === 'ERROR') while (!directive() && this.script.tokens.next());
    }
    return this.peek();
  }

  /** Takes the tokens before the first outermost of these words, or before a semicolon. */
  takeUntil(...words: string[]): Token[] {
    const { tokens } = this.script;
    const taken: Token[] = [];
    let depth = 0;
    for (let token = tokens.peek(); token && token.word !== ';'; token = tokens.peek()) {
      if (depth === 0 && words.includes(token.word)) break;
      depth = Math.max(0, depth + nesting(token));
      taken.push(token);
      tokens.next();
    }
    return taken;
  }

  /** Like `takeUntil`, and passes the word. */
  takeThrough(...words: string[]): Token[] {
    const taken = this.takeUntil(...words);
    if (words.includes(this.peek() ?? '')) this.script.tokens.next();
    return taken;
  }

  /** Takes a statement that holds no others. The last one of a block may lack its semicolon. */
  takeStatement(): Token[] {
    const taken = this.script.statementTokens();
    if (!this.inBlock || this.language.batches) return taken;
    const end = findOuter(taken, (word, index) => word === 'END' && index >= taken.length - 2);
    if (end <= 0 || ['.', 'BY', ',', 'AS'].includes(taken[end - 1]?.word ?? '')) return taken;
    this.script.tokens.position = (taken[end] as Token).start;
    return taken.slice(0, end);
  }

  /** The offset at which the next token starts. */
  get offset(): number {
    return this.script.tokens.peek()?.start ?? this.script.tokens.position;
  }

  /** From an offset to the last token taken, in the user's file. */
  spanFrom(start: number): Span {
    return originOf(this.script.source, start, Math.max(start, this.script.tokens.position));
  }

  spanOf(tokens: Token[]): Span {
    const start = tokens[0]?.start ?? this.script.tokens.position;
    return originOf(this.script.source, start, tokens.at(-1)?.end ?? start);
  }

  textOf(tokens: Token[]): string {
    return this.script.source.text.slice(tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0);
  }

  /** Without quotes and escapes. */
  valueOf(token: Token): string {
    return tokenValue(this.script.source.text, token, this.script.dialect.lexical);
  }

  /** The dotted name that starts at an index, and the index after it. */
  nameAt(tokens: Token[], from = 0): { name: TableName; end: number } {
    const written: string[] = [];
    let end = from;
    for (let token = tokens[end]; token && token.kind !== 'symbol'; token = tokens[end]) {
      written.push(this.valueOf(token));
      end++;
      if (tokens[end]?.word !== '.' && !(tokens[end]?.word === '..' && this.language.batches)) break;
      end++;
    }
    const whole = written.join('.');
    return { name: { kind: 'table', parts: whole.toLowerCase().split('.'), written: whole }, end };
  }

  /** The name under which the linker keeps the variable that these tokens start with. */
  variableOf(tokens: Token[]): string {
    const name = this.nameAt(tokens).name.parts.join('.');
    return /^[@:$]/.test(name) ? name : (this.language.sigil ?? '') + name;
  }
}
