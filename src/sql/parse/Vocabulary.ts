import { isPlaceholder, type Token, type TokenKind } from '../scan/token';

/** All the tokens that a grammar cannot tell apart. An edge takes a token if it names one of its labels. */
export interface Terminal {
  id: number;
  labels: Set<string>;
}

/** What a dialect forbids its words. Any other word is a name, whatever the base grammar reserves. */
export interface WordClasses {
  /** Never a name, unless a dot stands next to it. */
  reserved: Iterable<string>;
  /** A name, but an alias only after AS: `FROM a LEFT JOIN b` does not call a `left`. */
  clauseWords: Iterable<string>;
  /** Starts a statement, and so ends the one before it where the terminator is missing. */
  openers: Iterable<string>;
}

const NAME_LABELS = ['<word>', '<name>', '<alias>'];

/** Sorts the scanner's tokens into one grammar's terminals. */
export class Vocabulary {
  private count = 0;
  /** Null until a word is met. That keeps the ids low, and every state has a table by id. */
  private readonly byWord = new Map<string, Terminal | null>();
  readonly end = this.terminal(['<end>']);
  // Variables and placeholders pass for numbers, which opens every literal's place to them in every grammar.
  private readonly placeholder = this.terminal([...NAME_LABELS, '<number>', '<placeholder>']);
  private readonly byKind: Record<TokenKind, Terminal> = {
    word: this.terminal(NAME_LABELS),
    quoted: this.terminal(['<quoted>']),
    string: this.terminal(['<string>']),
    number: this.terminal(['<number>']),
    variable: this.terminal(['<variable>', '<number>']),
    symbol: this.terminal(['<operator>']),
    unclosed: this.terminal(['<unclosed>']),
  };

  private readonly reserved: Set<string>;
  private readonly openers: Set<string>;
  private readonly notAliases: Set<string>;

  constructor(words: string[], classes: WordClasses) {
    this.reserved = new Set(classes.reserved);
    this.openers = new Set(classes.openers);
    this.notAliases = new Set([...this.reserved, ...this.openers, ...classes.clauseWords]);
    for (const word of [...words, ...this.notAliases]) this.byWord.set(word, null);
  }

  terminalAt(tokens: Token[], index: number): Terminal {
    if (index >= tokens.length) return this.end;
    const token = tokens[index] as Token;
    const { kind, word } = token;
    if (kind !== 'word' && kind !== 'symbol') return this.byKind[kind];
    const keyword = this.byWord.get(word);
    if (keyword === undefined) {
      return kind === 'symbol' ? this.byKind.symbol : isPlaceholder(token) ? this.placeholder : this.byKind.word;
    }
    if (kind === 'word' && isDotted(tokens, index)) return this.byKind.word;
    return keyword ?? this.keyword(word);
  }

  private keyword(word: string): Terminal {
    const labels = [word];
    if (/^\w/.test(word)) {
      labels.push('<word>');
      if (!this.reserved.has(word)) labels.push('<name>');
      if (!this.notAliases.has(word)) labels.push('<alias>');
      if (this.openers.has(word)) labels.push('<opener>');
    }
    const terminal = this.terminal(labels);
    this.byWord.set(word, terminal);
    return terminal;
  }

  private terminal(labels: string[]): Terminal {
    return { id: this.count++, labels: new Set(labels) };
  }
}

function isDotted(tokens: Token[], index: number): boolean {
  return (
    (index > 0 && tokens[index - 1]?.word === '.') || (index + 1 < tokens.length && tokens[index + 1]?.word === '.')
  );
}
