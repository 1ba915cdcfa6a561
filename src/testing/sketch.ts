import { LineageGraph } from '../graph/LineageGraph';
import { placeName } from '../graph/place';
import type { ColumnEdge, Dataset, Job, Lineage } from '../model/lineage';

const INDIRECT = ['CONDITIONAL', 'WINDOW', 'JOIN', 'FILTER', 'GROUP_BY', 'SORT'];

/**
 * A graph from edges, for tests that need no SQL: `a -> b`, `a:x -> b:y`, `a:x -> b FILTER`, `a -> b 0.5`, or a lone
 * `a`. One job fills each target, and a dataset whose name starts with `tmp` is a temp.
 */
export function sketch(lines: string[]): LineageGraph {
  const datasets = new Map<string, Dataset>();
  const jobs = new Map<string, Job>();
  const tableEdges = new Map<string, Lineage['tableEdges'][number]>();
  const columnEdges: ColumnEdge[] = [];
  const place = (text: string) => {
    const [id = '', column = null] = text.split(':');
    const dataset = datasets.get(id) ?? { id, name: id, kind: id.startsWith('tmp') ? 'temp' : 'table', columns: [] };
    datasets.set(id, dataset);
    if (column && column !== '*' && !dataset.columns.some(({ name }) => name === column)) {
      dataset.columns.push({ name: column });
    }
    return { dataset: id, column };
  };

  for (const line of lines) {
    const [source = '', , target, ...rest] = line.split(' ');
    const from = place(source);
    if (!target) continue;
    const to = place(target);
    const confidence = Number(rest.find((word) => /\d/.test(word)) ?? 1);
    const subtype = (rest.find((word) => /^[A-Z]/.test(word)) ?? 'IDENTITY') as ColumnEdge['subtype'];
    const id = `load ${to.dataset}`;
    const where = { file: `${to.dataset}.sql`, line: 1, span: [0, 0] as Job['span'] };
    const job = jobs.get(id) ?? { id, kind: 'insert', ...where, reads: [], writes: [to.dataset], confidence: 1 };
    jobs.set(id, job);
    if (!job.reads.includes(from.dataset)) job.reads.push(from.dataset);
    tableEdges.set(`${from.dataset} ${to.dataset}`, { from: from.dataset, to: to.dataset, job: id, confidence });
    if (from.column === null) continue;
    const type = INDIRECT.includes(subtype) ? 'INDIRECT' : 'DIRECT';
    columnEdges.push({ from: { ...from, column: from.column }, to, job: id, type, subtype, confidence });
  }
  return new LineageGraph({
    format: 'upriver',
    version: 1,
    datasets: [...datasets.values()],
    jobs: [...jobs.values()],
    tableEdges: [...tableEdges.values()],
    columnEdges,
    problems: [],
  });
}

/** `a` or `a:x`, as in a sketch. */
export function at(text: string): ColumnEdge['to'] {
  const [dataset = '', column = null] = text.split(':');
  return { dataset, column };
}

export function names(places: ColumnEdge['to'][]): string[] {
  return places.map(placeName);
}

export function chain(length: number): string[] {
  return Array.from({ length }, (_, index) => `t${index} -> t${index + 1}`);
}

/** Every diamond doubles the number of paths from `d0` to the last table. */
export function diamonds(count: number): string[] {
  return Array.from({ length: count }, (_, n) =>
    ['l', 'r'].flatMap((side) => [`d${n} -> ${side}${n}`, `${side}${n} -> d${n + 1}`]),
  ).flat();
}
