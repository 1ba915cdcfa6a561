import { analyze } from '../index';
import type { ColumnEdge, Lineage } from '../model/lineage';
import type { AnalyzeOptions } from '../pipeline/options';

/** Analyses one script, as `test.sql`, or several files by path. */
export function lineageOf(
  input: string | Record<string, string | Uint8Array>,
  options?: AnalyzeOptions,
): Promise<Lineage> {
  const files = typeof input === 'string' ? { 'test.sql': input } : input;
  return analyze(
    Object.entries(files).map(([path, content]) => ({ path, content })),
    options,
  );
}

/** Sorted, as `a -> b`. In all these lists a temp goes by its name, and a bare SELECT's output by `@result`. */
export function tableEdges(lineage: Lineage): string[] {
  const name = namer(lineage);
  return sorted(lineage.tableEdges.map(({ from, to }) => `${name(from)} -> ${name(to)}`));
}

/** The edges that end on a column, as `a.x -> b.y`. */
export function columnEdges(lineage: Lineage): string[] {
  return sorted(lineage.columnEdges.filter(({ to }) => to.column !== null).map(describer(lineage)));
}

/** The edges that influence every row, as `a.x -> b`. */
export function influences(lineage: Lineage): string[] {
  return sorted(lineage.columnEdges.filter(({ to }) => to.column === null).map(describer(lineage)));
}

/** Both kinds with their subtypes, as `a.x -> b.y IDENTITY` and `a.x -> b FILTER`. */
export function typedEdges(lineage: Lineage): string[] {
  const describe = describer(lineage);
  return sorted(lineage.columnEdges.map((edge) => `${describe(edge)} ${edge.subtype}`));
}

/** In order, as `file:line code`. */
export function problems(lineage: Lineage): string[] {
  return lineage.problems.map(({ file, line, code }) => `${file}:${line} ${code}`);
}

function describer(lineage: Lineage): (edge: ColumnEdge) => string {
  const name = namer(lineage);
  return ({ from, to }) =>
    `${name(from.dataset)}.${from.column} -> ${name(to.dataset)}${to.column === null ? '' : `.${to.column}`}`;
}

function namer({ datasets }: Lineage): (id: string) => string {
  const kinds = new Map(datasets.map(({ id, kind }) => [id, kind]));
  return (id) => (kinds.get(id) === 'result' ? '@result' : kinds.get(id) === 'temp' ? id.replace(/(.)@.*$/, '$1') : id);
}

function sorted(lines: string[]): string[] {
  return [...new Set(lines)].sort();
}
