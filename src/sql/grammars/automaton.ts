/**
 * A grammar rule as a small state machine, which is how ANTLR keeps it in its ATN. State 0 starts the rule and
 * state 1 ends it. A state's edges are in order of preference.
 */
export interface Automaton {
  states: Edge[][];
  /** In a left-recursive rule, the state after its first operand, from which operators repeat. */
  loop?: number;
}

export const START = 0;
export const STOP = 1;

/**
 * An edge with nothing but `to` is free to take. Tokens go by label: a keyword, a symbol, or a class such as
 * `<string>`.
 */
export interface Edge {
  to: number;
  /** Takes a token that has one of these labels. */
  match?: string[];
  /** Looks at that token, but leaves it. */
  peek?: boolean;
  /** Turns `match` around. */
  negated?: boolean;
  /** Enters another rule, in which only operators of at least `precedence` may bind. */
  call?: string;
  precedence?: number;
  /** The precedence of the operator that follows. */
  binds?: number;
}

export const GRAMMAR_NAMES = ['hive', 'spark', 'flink', 'impala', 'trino', 'mysql', 'postgresql'] as const;
export type GrammarName = (typeof GRAMMAR_NAMES)[number];

/** One of dt-sql-parser's grammars, without the generated code around it. */
export interface BaseGrammar {
  rules: Record<string, Automaton>;
  /** Every keyword and symbol that its rules mention. */
  words: string[];
}
