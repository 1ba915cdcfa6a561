/** How a dialect spells its quotes, comments and names. This is all that the scanner knows of it. */
export interface Lexical {
  /** The marks that open a quoted identifier. `[` closes with `]`. */
  identifierQuotes: string;
  stringQuotes: string;
  backslashEscapes?: boolean;
  /** What starts a line comment, besides `--`. */
  lineComments?: ('#' | '//')[];
  nestedComments?: boolean;
  /** `$tag$ … $tag$` */
  dollarQuotes?: boolean;
  /** `''' … '''` */
  tripleQuotes?: boolean;
  /** Oracle's `q'[ … ]'`. */
  delimitedQuotes?: boolean;
  /** Whether `#` is a letter, as in T-SQL's `#temp` and Oracle's `serial#`. */
  hashInNames?: boolean;
  /** Whether a name may start with digits, as `7d_count` does. */
  digitsStartNames?: boolean;
}
