import { groupBy } from '../../model/groupBy';
import type { Job } from '../../model/lineage';
import { wordSet } from '../../model/wordSet';
import type { LineageGraph } from '../LineageGraph';
import { tablePlace } from '../place';
import { type SqlToken, sqlWords } from '../sqlWords';
import type { Change } from './change';
import { statementTokens } from './statementTokens';

interface Statement {
  job: Job;
  text: string;
  tokens: SqlToken[];
}

/** They decide which rows there are, and have no edge of their own. */
const ROW_WORDS = wordSet(`distinct limit top offset fetch left right full cross anti semi union all except minus
  intersect overwrite desc not null true false`);
const LITERAL = /^['"\d]/;
/** How many unchanged tokens are quoted on each side of a change. */
const CONTEXT = 2;
const LONGEST_LEAD = 60;

/**
 * What has changed in the statements that write a table, and is in none of its `others` changes: a constant, a LIMIT,
 * the kind or the sides of a join, a DELETE.
 */
export function statementChanges(id: string, before: LineageGraph, after: LineageGraph, others: Change[]): Change[] {
  const [old, current] = [before.jobsOf(id, 'upstream'), after.jobsOf(id, 'upstream')];
  // Most statements are unchanged to the letter, and need no tokens.
  const edited = pairBy(textOf, old.filter(hasSql), current.filter(hasSql));
  const { gone, come } = pairBy(wordsOf, edited.gone.map(statementOf), edited.come.map(statementOf));
  const alike = pairBy(({ job }) => [job.kind, ...job.reads].join(), gone, come);
  const rest = pairBy(({ job }) => job.kind, alike.gone, alike.come);
  const pairs = alike.pairs.concat(rest.pairs);

  const told = new Set(pairs.length > 0 ? others.flatMap(wordsIn) : []);
  const isUntold = (word: string) => !told.has(word) && (LITERAL.test(word) || ROW_WORDS.has(word));
  const saysMore = ([was, is]: [Statement, Statement]) => {
    const words = pairBy(({ word }) => word, was.tokens, is.tokens);
    return others.length === 0 || words.gone.concat(words.come).some(({ word }) => isUntold(word));
  };
  const unpaired = (statements: Statement[], graph: LineageGraph) =>
    statements.filter(({ job }) => others.length === 0 || !graph.joinsTables(job));

  const change = { subject: 'statement', place: tablePlace(id) } as const;
  return [
    ...pairs.filter(saysMore).map(([was, is]): Change => ({ kind: 'changed', ...change, ...difference(was, is) })),
    ...unpaired(rest.gone, before).map(({ text }): Change => ({ kind: 'removed', ...change, before: text })),
    ...unpaired(rest.come, after).map(({ text }): Change => ({ kind: 'added', ...change, after: text })),
  ];
}

function hasSql({ sql }: Job): boolean {
  return sql !== undefined;
}

function textOf({ sql = '', condition }: Job): string {
  return condition ? `IF ${condition} THEN ${sql}` : sql;
}

function statementOf(job: Job): Statement {
  const text = textOf(job);
  return { job, text, tokens: statementTokens(text, job.dialect) };
}

function wordsOf({ tokens }: Statement): string {
  return tokens.map(({ word }) => word).join(' ');
}

function wordsIn({ before = '', after = '' }: Change): string[] {
  return sqlWords(before).concat(sqlWords(after));
}

/** Pairs the items that have the same key, in order, and gives those that are left over on each side. */
function pairBy<Item>(keyOf: (item: Item) => string, old: Item[], current: Item[]) {
  const waiting = groupBy(current.toReversed(), keyOf);
  const pairs: [Item, Item][] = [];
  const gone = old.filter((item) => {
    const match = waiting.get(keyOf(item))?.pop();
    if (match) pairs.push([item, match]);
    return !match;
  });
  const paired = new Set(pairs.map(([, match]) => match));
  return { pairs, gone, come: current.filter((item) => !paired.has(item)) };
}

/** Each side's text, from the first token that differs to the last. */
function difference(was: Statement, is: Statement): Pick<Change, 'before' | 'after'> {
  const shortest = Math.min(was.tokens.length, is.tokens.length);
  const isSameAt = (at: number) => was.tokens.at(at)?.word === is.tokens.at(at)?.word;
  let [head, tail] = [0, 0];
  while (head < shortest && isSameAt(head)) head++;
  while (head + tail < shortest && isSameAt(-1 - tail)) tail++;
  const excerpt = ({ text, tokens }: Statement) => {
    const shown = tokens.slice(Math.max(0, head - CONTEXT), tokens.length - tail + CONTEXT);
    return text.slice(shown[0]?.start, shown.at(-1)?.end);
  };
  const [before, after] = [excerpt(was), excerpt(is)];
  // The change may lie deep inside one long string.
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  const cut = (text: string) => (same > LONGEST_LEAD ? `…${text.slice(same - LONGEST_LEAD)}` : text);
  return { before: cut(before), after: cut(after) };
}
