import { addToGroup } from '../../model/groupBy';
import { fileNameOf } from '../../model/paths';
import { shortName } from '../datasetNames';
import type { LineageGraph } from '../LineageGraph';
import { STAR } from '../place';
import { editDistance, slipsAllowed } from './editDistance';

export interface SearchHit {
  kind: 'table' | 'column' | 'file';
  dataset?: string;
  column?: string;
  file?: string;
  comment?: string;
}

interface Entry {
  hit: SearchHit;
  /** What further words of a query may match: a column's table, a table's schema, a file's folder. */
  context: string;
}

/** A name or a comment, with all that bears it. Thousands of columns are called `id`, and it is compared once. */
interface Term {
  text: string;
  characters: number;
  /** Added to the cost of a match, so that tables come before columns and names before comments. */
  handicap: number;
  entries: Entry[];
}

const HANDICAP = { table: 0, column: 0.6, file: 0.8, tableComment: 1.2, columnComment: 1.4, schema: 3 };
/** The costs of ever looser matches. */
const COST = { exact: 0, prefix: 1, wordStart: 1.5, inside: 2, scattered: 5, slip: 6 };

/** NFKC makes full-width letters and punctuation, as a Chinese keyboard types them, the plain ones. */
function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}

/** Forgiving search over tables, columns, comments and files. */
export class SearchIndex {
  private readonly terms: Term[];

  constructor({ lineage }: LineageGraph) {
    const fields = new Map(Object.keys(HANDICAP).map((field) => [field, new Map<string, Entry[]>()]));
    const add = (field: keyof typeof HANDICAP, text: string | undefined, entry: Entry) => {
      if (text) addToGroup(fields.get(field) as Map<string, Entry[]>, text, entry);
    };
    for (const dataset of lineage.datasets) {
      const context = fold(`${dataset.id} ${dataset.comment ?? ''}`);
      const table: Entry = { hit: { kind: 'table', dataset: dataset.id, comment: dataset.comment }, context };
      add('table', shortName(dataset), table);
      add('schema', dataset.id, table);
      for (const text of [dataset.comment, dataset.note, dataset.owner, dataset.tags?.join(' ')]) {
        add('tableComment', text, table);
      }
      for (const { name, comment, note, tags } of dataset.columns) {
        if (name === STAR) continue;
        const column: Entry = { hit: { kind: 'column', dataset: dataset.id, column: name, comment }, context };
        add('column', name, column);
        for (const text of [comment, note, tags?.join(' ')]) add('columnComment', text, column);
      }
    }
    const paths = lineage.files?.filter((file) => !file.skipped).map((file) => file.path);
    for (const file of new Set(paths ?? lineage.jobs.map((job) => job.file))) {
      const entry: Entry = { hit: { kind: 'file', file }, context: fold(file) };
      add('file', fileNameOf(file), entry);
      add('schema', file, entry);
    }
    this.terms = [...fields].flatMap(([field, texts]) =>
      [...texts].map(([written, entries]) => {
        const text = fold(written);
        return { text, characters: charactersOf(text), handicap: HANDICAP[field as keyof typeof HANDICAP], entries };
      }),
    );
  }

  /** Best first. Every word must match. Loose matches are tried only where plain ones are few. */
  search(query: string, limit = 50): SearchHit[] {
    const words = fold(query)
      .split(/[\s./,。`"]+/)
      .filter(Boolean);
    const hits = new Set<SearchHit>();
    // The last word is most likely the thing itself, as in `orders.amount`, so it wins ties.
    const leads = words.toReversed();
    for (const matcher of [plainMatcher, looseMatcher]) {
      const matches = leads.flatMap((word) => this.matching(word, matcher(word))).sort((a, b) => a.cost - b.cost);
      for (const { term, word } of matches) {
        const others = words.filter((other) => other !== word && !term.text.includes(other));
        for (const { hit, context } of term.entries) {
          if (others.every((other) => context.includes(other))) hits.add(hit);
          if (hits.size >= limit) return [...hits];
        }
      }
      if (hits.size >= 5) break;
    }
    return [...hits];
  }

  private matching(word: string, costOf: (text: string) => number): { term: Term; word: string; cost: number }[] {
    const matches = [];
    const [wanted, slips] = [charactersOf(word), slipsAllowed(word)];
    for (const term of this.terms) {
      // Each character that a term lacks takes a slip, which rules out nearly all without reading them.
      if (hasMoreBitsThan(wanted & ~term.characters, slips)) continue;
      const cost = costOf(term.text);
      if (cost < Infinity) matches.push({ term, word, cost: cost + term.handicap + term.text.length / 1000 });
    }
    return matches;
  }
}

/** One bit for each character in a text. Some share a bit. */
function charactersOf(text: string): number {
  let bits = 0;
  for (let at = 0; at < text.length; at++) bits |= 1 << (text.charCodeAt(at) % 31);
  return bits;
}

function hasMoreBitsThan(bits: number, count: number): boolean {
  return bits !== 0 && (count === 0 || hasMoreBitsThan(bits & (bits - 1), count - 1));
}

function plainMatcher(word: string): (text: string) => number {
  return (text) => {
    const at = text.indexOf(word);
    if (at < 0) return Infinity;
    if (at === 0) return text.length === word.length ? COST.exact : COST.prefix;
    return text[at - 1] === '_' || text[at - 1] === ' ' ? COST.wordStart : COST.inside;
  };
}

/** Finds `order_detail` by `orddet` or `ordre`, and `订单明细表` by `订单表`. */
function looseMatcher(word: string): (text: string) => number {
  const most = slipsAllowed(word);
  const slips = (text: string) => editDistance(word, text, most);
  return (text) => {
    let at = -1;
    for (const character of word) {
      at = text.indexOf(character, at + 1);
      if (at < 0) break;
    }
    if (at >= 0) return COST.scattered + (at - text.indexOf(word[0] as string)) / word.length / 2;
    if (most === 0) return Infinity;
    return COST.slip + text.split('_').reduce((fewest, part) => Math.min(fewest, slips(part) + 0.5), slips(text));
  };
}
