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
  private readonly byWord = new Map<string, Terminal>();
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

  constructor(words: string[], classes: WordClasses) {
    const reserved = new Set(classes.reserved);
    const openers = new Set(classes.openers);
    const notAliases = new Set([...reserved, ...openers, ...classes.clauseWords]);
    for (const word of new Set([...words, ...notAliases])) {
      const labels = [word];
      if (/^\w/.test(word)) {
        labels.push('<word>');
        if (!reserved.has(word)) labels.push('<name>');
        if (!notAliases.has(word)) labels.push('<alias>');
        if (openers.has(word)) labels.push('<opener>');
      }
      this.byWord.set(word, this.terminal(labels));
    }
  }

  terminalAt(tokens: Token[], index: number): Terminal {
    const token = tokens[index];
    if (!token) return this.end;
    const { kind, word } = token;
    if (kind === 'symbol') return this.byWord.get(word) ?? this.byKind.symbol;
    if (kind !== 'word') return this.byKind[kind];
    const keyword = this.byWord.get(word);
    if (!keyword) return isPlaceholder(token) ? this.placeholder : this.byKind.word;
    const dotted = (index > 0 && tokens[index - 1]?.word === '.') || tokens[index + 1]?.word === '.';
    return dotted ? this.byKind.word : keyword;
  }

  private terminal(labels: string[]): Terminal {
    return { id: this.count++, labels: new Set(labels) };
  }
}
