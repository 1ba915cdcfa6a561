import { columnsOf } from '../graph/columnsOf';
import { shortName } from '../graph/datasetNames';
import type { LineageGraph } from '../graph/LineageGraph';
import { type Place, STAR, tablePlace } from '../graph/place';
import { closest } from '../graph/search/editDistance';
import { SearchIndex } from '../graph/search/SearchIndex';
import type { Dataset } from '../model/lineage';
import { didYouMean } from './Call';
import { UsageError } from './command';

/** The table that someone means by a name: in any case, quoted or not, and without its schema if that is clear. */
export function findTable(graph: LineageGraph, typed: string): Dataset {
  return exactly(graph, typed) ?? byEnding(graph, typed) ?? noSuchTable(graph, [typed]);
}

/** Likewise for `table` or `table.column`. */
export function findPlace(graph: LineageGraph, typed: string): Place {
  const dot = typed.lastIndexOf('.');
  const tablePart = typed.slice(0, Math.max(dot, 0));
  for (const find of [exactly, byEnding]) {
    const whole = find(graph, typed);
    if (whole) return tablePlace(whole.id);
    const holder = dot > 0 ? find(graph, tablePart) : undefined;
    if (holder) return columnIn(graph, holder, plain(typed.slice(dot + 1)));
  }
  return noSuchTable(graph, dot > 0 ? [typed, tablePart] : [typed]);
}

function plain(typed: string): string {
  return typed.toLowerCase().replace(/[`"[\]]/g, '');
}

function exactly(graph: LineageGraph, typed: string): Dataset | undefined {
  return graph.dataset(typed) ?? graph.dataset(plain(typed));
}

function byEnding(graph: LineageGraph, typed: string): Dataset | undefined {
  const name = plain(typed);
  const found = graph.lineage.datasets.filter(
    (each) => each.name.toLowerCase() === name || (shortName(each) !== each.name && each.id.endsWith(`.${name}`)),
  );
  if (found.length < 2) return found[0];
  throw new UsageError(
    `${found.length} tables are called "${typed}".${didYouMean(found.slice(0, 8).map(({ id }) => id))}`,
  );
}

function columnIn(graph: LineageGraph, dataset: Dataset, column: string): Place {
  const names = columnsOf(graph, dataset).map(({ name }) => name);
  if (names.length === 0 || names.includes(column) || names.includes(STAR)) return { dataset: dataset.id, column };
  const near = closest(column, names).map((name) => `${dataset.id}.${name}`);
  const all = ` It has ${names.slice(0, 30).join(', ')}${names.length > 30 ? ' and more' : ''}.`;
  throw new UsageError(`${dataset.id} has no column "${column}".${didYouMean(near) || all}`);
}

function noSuchTable(graph: LineageGraph, readings: string[]): never {
  const ids = graph.lineage.datasets.map(({ id }) => id);
  const near = readings.flatMap((typed) => closest(plain(typed), ids));
  const index = near.length > 0 ? undefined : new SearchIndex(graph);
  const hits = readings.flatMap((typed) => index?.search(typed) ?? []);
  const found = hits.flatMap(({ kind, dataset }) => (kind === 'table' && dataset ? [dataset] : []));
  throw new UsageError(
    `There is no table "${readings[0]}".${didYouMean([...new Set([...near, ...found])].slice(0, 3))}`,
  );
}
