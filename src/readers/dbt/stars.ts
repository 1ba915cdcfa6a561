/**
 * A loop over a table's unknown columns is rendered once, with one word for them all. Here that word becomes a `*`,
 * which the resolver can expand, since by then it knows the table.
 */
import type { Item, Name, Select, SetOperation, Star } from '../../model/query';
import { nodesOf } from './nodesOf';
import type { ColumnsGap } from './render/Gaps';

type Words = Map<string, ColumnsGap>;

/** `max(t.each) AS last_each` gives a column for each of t's. The names of a pivot's columns may be unknown too. */
export function starItems(select: Select, words: Words): void {
  select.items = select.items.flatMap((item): Item[] => {
    const title = titleOf(item);
    const found = wordIn(title, words);
    if (!found) return item.alias?.includes('${') ? [{ ...item, anyName: true }] : [item];
    const names = Array.from(nodesOf(item.expr)).filter((node): node is Name => 'parts' in node && 'span' in node);
    const source = names.find(({ parts }) => parts.at(-1) === found.word);
    if (!source) return [{ ...item, anyName: true }];
    const { alias: _, ...clause } = item;
    return [
      { ...clause, expr: { ...starFor(source, found.gap), ...(title !== found.word && { affixes: found.affixes }) } },
    ];
  });
}

/** A union that was written by looping over its tables' columns lines them up by name. */
export function alignByName(set: SetOperation, words: Words): void {
  const isLoop = ({ expr, alias }: Item) => expr.kind === 'star' || wordIn(titleOf({ expr, alias }), words);
  const loops = Array.from(words.values()).some(({ kind }) => kind === 'columns');
  if (loops && set.branches.every((branch) => branch.kind === 'select' && branch.items.some(isLoop))) set.byName = true;
}

/** Anywhere else, as in `hash(each)` or `GROUP BY each`, it takes them all at once. */
export function starName(name: Name, words: Words): void {
  const found = wordIn(name.parts.at(-1) ?? '', words);
  if (!found) return;
  const isWhole = found.word === name.parts.at(-1);
  Object.assign(name, isWhole ? starFor(name, found.gap) : { kind: 'literal' });
}

function titleOf({ expr, alias }: Pick<Item, 'expr' | 'alias'>): string {
  return alias ?? (expr.kind === 'name' ? (expr.parts.at(-1) ?? '') : '');
}

function starFor({ parts }: Name, { except, pattern }: ColumnsGap): Star {
  const qualifier = parts.length > 1 ? parts.slice(-2, -1) : undefined;
  return { kind: 'star', qualifier, pattern, except: except.map((name) => name.toLowerCase()) };
}

function wordIn(name: string, words: Words) {
  if (!name.includes('each_column_')) return undefined;
  for (const [word, gap] of words) {
    const at = name.indexOf(word);
    const affixes: [string, string] = [name.slice(0, at), name.slice(at + word.length)];
    if (at >= 0) return { word, gap, affixes };
  }
  return undefined;
}
