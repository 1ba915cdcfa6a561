import { DIALECT_NAMES, type DialectName } from '../../../model/dialectNames';
import { addToGroup } from '../../../model/groupBy';
import { matchAt } from '../textAt';
import { CLUES, DOUBLE_QUOTED_STRINGS, EXTENSION_CLUES } from './clues';
import { type DoubleQuoteUse, doubleQuoteUse } from './doubleQuoteUse';

interface Clue {
  dialects: DialectName[];
  weight: number;
}

interface Phrase extends Clue {
  source: string;
  /** Compiled when its first word is first met. */
  pattern?: RegExp;
}

const EXAMINED_CHARACTERS = 100_000;
const EXTENSION_WEIGHT = 3;

const phrasesByStart = new Map<string, Phrase[]>();
for (const { dialects, weight, phrases } of CLUES) {
  for (const source of phrases.split(/;\s+/)) {
    const [, word, mark] = /^(?:(\w+)|\\?(.))/.exec(source) ?? [];
    const start = word ?? mark ?? '';
    addToGroup(phrasesByStart, start, { dialects, weight, source });
  }
}

const FIRST_WORDS = [...phrasesByStart.keys()].filter((start) => /\w/.test(start)).sort();
/** Comments and quotes are matched so that their contents are passed over. */
const MARK = /--.*|\/\*[\s\S]*?(?:\*\/|$)|'[^'\n]*'|"[^"\n]*"|`[^`\n]*`|[:[\\/&@#]|\((?= ?\+)|\|(?=>)/;
const LANDMARK = new RegExp(`${MARK.source}|\\b(?:${FIRST_WORDS.join('|')})\\b`, 'gi');
const HASH_COMMENT = /(?<=^[ \t]*)#[#\s].*/my;
const SECOND_CLOSING = /(?:(?!\/\*)[\s\S]){0,2000}?\*\//y;

const quotedAsString: Clue = { dialects: DOUBLE_QUOTED_STRINGS, weight: 1 };
const escapedQuote: Clue = { dialects: DOUBLE_QUOTED_STRINGS, weight: 1 };
const hashComment: Clue = { dialects: ['mysql', 'mariadb', 'doris', 'starrocks', 'bigquery'], weight: 1 };
const versionComment: Clue = { dialects: ['mysql', 'mariadb'], weight: 4 };
const nestedComment: Clue = { dialects: ['postgresql', 'tsql', 'duckdb'], weight: 1 };
const quotedAsName: Clue = {
  dialects: DIALECT_NAMES.filter((name) => !DOUBLE_QUOTED_STRINGS.includes(name)),
  weight: 2,
};
const backticks: Clue = {
  dialects: [...DOUBLE_QUOTED_STRINGS, 'flink', 'athena', 'clickhouse', 'ansi'],
  weight: 2,
};

/**
 * Ranks the dialects by the words and marks in a text, likeliest first. Only those with some evidence are listed,
 * and `ansi`, which wins a tie.
 */
export function rankDialects(text: string, extension?: string): DialectName[] {
  const clues = cluesIn(text.slice(0, EXAMINED_CHARACTERS));
  const hinted = EXTENSION_CLUES.find(([extensions]) => extensions.includes(extension ?? ''));
  if (hinted) clues.add({ dialects: hinted[1], weight: EXTENSION_WEIGHT });

  const scores = new Map<DialectName, number>([['ansi', 0]]);
  for (const { dialects, weight } of clues) {
    for (const name of dialects) scores.set(name, (scores.get(name) ?? 0) + weight);
  }
  const score = (name: DialectName) => scores.get(name) ?? 0;
  return [...scores.keys()].sort((a, b) => score(b) - score(a) || tieRank(a) - tieRank(b));
}

/** Each family's plainest member comes before its variants, and the more permissive grammars first. */
const TIE_ORDER: DialectName[] = ['ansi', 'hive', 'spark', 'mysql', 'postgresql', 'oracle', 'snowflake', 'bigquery'];

function tieRank(name: DialectName): number {
  const rank = TIE_ORDER.indexOf(name);
  return rank < 0 ? TIE_ORDER.length + DIALECT_NAMES.indexOf(name) : rank;
}

function cluesIn(text: string): Set<Clue> {
  const found = new Set<Clue>();
  const quoteUses = new Set<DoubleQuoteUse>();
  LANDMARK.lastIndex = 0;
  for (let match = LANDMARK.exec(text); match; match = LANDMARK.exec(text)) {
    const { 0: landmark, index } = match;
    const first = landmark[0];
    if (first === "'") {
      if (landmark.endsWith("\\'") && /\w/.test(text[LANDMARK.lastIndex] ?? '')) found.add(escapedQuote);
    } else if (first === '"') quoteUses.add(doubleQuoteUse(text, index, LANDMARK.lastIndex));
    else if (first === '`') found.add(backticks);
    else if (first === '#') {
      const comment = matchAt(HASH_COMMENT, text, index);
      if (comment) found.add(hashComment);
      LANDMARK.lastIndex = index + (comment?.[0].length ?? 1);
    } else if (landmark.startsWith('/*!')) found.add(versionComment);
    else if (landmark.startsWith('/*')) {
      if (landmark.includes('/*', 2) && matchAt(SECOND_CLOSING, text, LANDMARK.lastIndex)) found.add(nestedComment);
    } else {
      for (const phrase of phrasesByStart.get(landmark.toUpperCase()) ?? []) {
        if (found.has(phrase)) continue;
        phrase.pattern ??= new RegExp(phrase.source.replaceAll(' ?', '\\s*').replaceAll(' ', '\\s+'), 'imy');
        if (matchAt(phrase.pattern, text, index)) found.add(phrase);
      }
    }
  }
  if (quoteUses.has('name')) found.add(quotedAsName);
  // Whoever quotes names with backticks keeps double quotes for strings.
  if (quoteUses.has('string') || (quoteUses.size > 0 && found.has(backticks))) found.add(quotedAsString);
  // This is too weak even to break a tie.
  if (found.size === 0 && quoteUses.size === 1 && quoteUses.has('needless')) found.add(quotedAsString);
  return found;
}
