import { LineageGraph } from '../graph/LineageGraph';
import { sketch } from './sketch';

export const AWKWARD_NAMES = [
  "o'brien",
  'say "hi"',
  'back\\slash\\n\\u0027\\',
  "\\'); drop table x; --",
  'two\nlines',
  '</script><img src=x onerror=alert(1)>',
  '=1+2',
  '订单 😀',
  '__proto__',
  '`a` | [b](c) &amp; #35; {0} %%',
];

/** A chain of tables. Each has one of the awkward names, as do its comment, its column and that column's expression. */
export function awkwardGraph(): LineageGraph {
  const { lineage } = sketch(
    AWKWARD_NAMES.slice(1).map((_, n) => `@${n}@:@${n}@ -> @${n + 1}@:@${n + 1}@ AGGREGATION`),
  );
  for (const dataset of lineage.datasets) dataset.comment = dataset.id;
  for (const edge of lineage.columnEdges) edge.expression = edge.from.column;
  for (const job of lineage.jobs) job.sql = job.id;
  const spelled = (_key: string, value: unknown) =>
    typeof value === 'string' ? value.replace(/@(\d+)@/, (_, n) => AWKWARD_NAMES[n] as string) : value;
  return new LineageGraph(JSON.parse(JSON.stringify(lineage), spelled));
}
