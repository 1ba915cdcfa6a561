import type { LineageGraph } from '../../graph/LineageGraph';
import type { Edge } from '../../graph/place';
import type { Column } from '../../model/lineage';
import { type Cell, spreadsheet } from '../csv';

const HEADER = [
  ...['source_table', 'source_column', 'target_table', 'target_column'],
  ...['type', 'subtype', 'expression', 'confidence', 'file', 'line'],
  ...['source_data_type', 'source_comment', 'target_data_type', 'target_comment'],
];

/** A row for each column edge, and one for each table edge of whose columns nothing is known. */
export function toCsv(graph: LineageGraph): Iterable<string> {
  return spreadsheet(HEADER, mappings(graph));
}

function* mappings(graph: LineageGraph): Generator<Cell[]> {
  const { datasets } = graph.lineage;
  const columns = new Map(
    datasets.map(({ id, columns }) => [id, new Map<string | null, Column>(columns.map((each) => [each.name, each]))]),
  );
  const evidence = ({ job, confidence }: Edge) => [confidence, graph.job(job)?.file, graph.job(job)?.line];

  for (const { id } of datasets) {
    const mapped = new Set<string>();
    for (const edge of graph.columnEdges(id, 'upstream')) {
      const { from, to, type, subtype, expression } = edge;
      const [source, target] = [columns.get(from.dataset)?.get(from.column), columns.get(id)?.get(to.column)];
      mapped.add(`${from.dataset}\0${edge.job}`);
      yield [
        ...[from.dataset, from.column, id, to.column, type, subtype, expression, ...evidence(edge)],
        ...[source?.type, source?.comment, target?.type, target?.comment],
      ];
    }
    for (const edge of graph.tableEdges(id, 'upstream')) {
      if (mapped.has(`${edge.from}\0${edge.job}`)) continue;
      yield [edge.from, '', id, '', 'TABLE', '', '', ...evidence(edge), '', '', '', ''];
    }
  }
}
