import { DIALECT_NAMES, type DialectName } from '../../../model/dialectNames';
import { addToGroup } from '../../../model/groupBy';
import { matchAt } from '../textAt';
import { CLUES, DOUBLE_QUOTED_STRINGS, EXTENSION_CLUES } from './clues';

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
const MARK = /--.*|\/\*[\s\S]*?(?:\*\/|$)|'[^'\n]*'|"[^"\n]*"|`[^`\n]*`|[:[\\/&@#]|\((?= ?\+)/;
const LANDMARK = new RegExp(`${MARK.source}|\\b(?:${FIRST_WORDS.join('|')})\\b`, 'gi');
const HASH_COMMENT = /(?<=^[ \t]*)#[#\s].*/my;

const quotedAsString: Clue = { dialects: DOUBLE_QUOTED_STRINGS, weight: 1 };
const escapedQuote: Clue = { dialects: DOUBLE_QUOTED_STRINGS, weight: 1 };
const hashComment: Clue = { dialects: ['mysql', 'mariadb', 'doris', 'starrocks', 'bigquery'], weight: 1 };
const versionComment: Clue = { dialects: ['mysql', 'mariadb'], weight: 4 };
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
  let hasDoubleQuotes = false;
  LANDMARK.lastIndex = 0;
  for (let match = LANDMARK.exec(text); match; match = LANDMARK.exec(text)) {
    const { 0: landmark, index } = match;
    const first = landmark[0];
    if (first === "'") {
      if (landmark.endsWith("\\'") && /\w/.test(text[LANDMARK.lastIndex] ?? '')) found.add(escapedQuote);
    } else if (first === '"') {
      hasDoubleQuotes = true;
      const clue = doubleQuoteClue(text, index, landmark);
      if (clue) found.add(clue);
    } else if (first === '`') found.add(backticks);
    else if (first === '#') {
      const comment = matchAt(HASH_COMMENT, text, index);
      if (comment) found.add(hashComment);
      LANDMARK.lastIndex = index + (comment?.[0].length ?? 1);
    } else if (landmark.startsWith('/*!')) found.add(versionComment);
    else {
      for (const phrase of phrasesByStart.get(landmark.toUpperCase()) ?? []) {
        if (found.has(phrase)) continue;
        phrase.pattern ??= new RegExp(phrase.source.replaceAll(' ?', '\\s*').replaceAll(' ', '\\s+'), 'imy');
        if (matchAt(phrase.pattern, text, index)) found.add(phrase);
      }
    }
  }
  // Whoever quotes names with backticks keeps double quotes for strings.
  if (hasDoubleQuotes && found.has(backticks)) found.add(quotedAsString);
  return found;
}

function doubleQuoteClue(text: string, start: number, quoted: string): Clue | undefined {
  const before = text.slice(Math.max(0, start - 8), start);
  if (text[start + quoted.length] === '.' || /(?:\.|\b(?:FROM|JOIN|INTO|TABLE)\s+)$/i.test(before)) return quotedAsName;
  if (/\bAS\s+$/i.test(before)) return undefined;
  if (/\b(?:THEN|ELSE)\s+$/i.test(before) && /^.{3,5}$|[^\w"]/.test(quoted)) return quotedAsString;
  const looksLikeName = /^"[\p{L}_][\p{L}\d_ ]*"$/u.test(quoted) && !/^"yyyy/i.test(quoted);
  return looksLikeName && !/(?:=|\b(?:LIKE|COMMENT))\s*$/i.test(before) ? undefined : quotedAsString;
}
