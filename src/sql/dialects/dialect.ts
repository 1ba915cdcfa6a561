import type { DialectName } from '../../model/dialectNames';
import { wordSet } from '../../model/wordSet';
import type { GrammarName } from '../grammars/automaton';
import type { Role } from '../lower/roles';
import type { WordClasses } from '../parse/Vocabulary';
import type { Lexical } from '../scan/lexical';

/** A dialect is data: the scanner, parser and lowering never ask which one they are reading. See docs/dialects.md. */
export interface Dialect {
  name: DialectName;
  lexical: Lexical;
  grammar: GrammarName;
  /** What the base grammar's rules mean to the lowering. */
  roles: Record<string, Role>;
  /** Layers of additions to the grammar, in the notation of ruleNotation.ts. A later one overrides an earlier. */
  rules: string[];
  words: WordClasses;
  habits: Habits;
}

/** Where the same words mean different things. */
export interface Habits {
  /** A CTE may refer to itself without the word RECURSIVE. */
  recursesUnasked?: boolean;
  /** A plain USE names the level above schemas. */
  useNamesCatalog?: boolean;
  /** An INSERT without a column list passes IDENTITY columns over. */
  identityIsSkipped?: boolean;
}

interface Changes {
  name: DialectName;
  lexical?: Partial<Lexical>;
  rules?: string[];
  /** Each list is of words with spaces between, and adds to the parent's. */
  words?: Partial<Record<keyof WordClasses, string>>;
  habits?: Habits;
}

export function derive(parent: Dialect, { name, lexical, rules = [], words = {}, habits }: Changes): Dialect {
  const joined = (kind: keyof WordClasses) => [...parent.words[kind], ...(words[kind] ? wordSet(words[kind]) : [])];
  return {
    ...parent,
    name,
    lexical: { ...parent.lexical, ...lexical },
    rules: [...parent.rules, ...rules],
    words: { reserved: joined('reserved'), clauseWords: joined('clauseWords'), openers: joined('openers') },
    habits: { ...parent.habits, ...habits },
  };
}
