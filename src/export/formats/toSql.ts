import { columnsOf } from '../../graph/columnsOf';
import type { LineageGraph } from '../../graph/LineageGraph';
import { bestConnected } from '../../graph/overview';
import { endsOf, isColumnEdge, type Place } from '../../graph/place';
import { SQL_EXPORT_HEADING } from '../../model/exportMarks';
import { inGroupsOf } from '../batched';
import type { Cell } from '../csv';
import type { ExportOptions } from '../exporter';

// One script serves both servers: what is in `/*! … */` is code to MySQL and a comment to PostgreSQL.
const TEXT = '/*! LONG */ VARCHAR';
const TABLE_OPTIONS = '/*! DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin */';
const NUMBER_TYPES = new Map([
  ['ordinal', 'INTEGER'],
  ['line', 'INTEGER'],
  ['confidence', 'DOUBLE PRECISION'],
]);

const PREAMBLE = `${SQL_EXPORT_HEADING} for MySQL 8, MariaDB and PostgreSQL. It replaces the four upriver_ tables.
SET NAMES 'UTF8';
/*! SET NAMES utf8mb4 */;
/*!80000 SET SESSION cte_max_recursion_depth = 1000000 */;
/*M! SET SESSION max_recursive_iterations = 1000000 */;
`;

export function* toSql(graph: LineageGraph, options: ExportOptions): Generator<string> {
  const { datasets, jobs, tableEdges, columnEdges } = graph.lineage;
  yield PREAMBLE;
  yield* table(
    'upriver_dataset',
    ['id', 'name', 'kind', 'comment', 'owner'],
    ['id'],
    datasets.map(({ id, name, kind, comment, owner }) => [id, name, kind, comment, owner]),
  );
  yield* table(
    'upriver_column',
    ['dataset', 'name', 'ordinal', 'data_type', 'comment'],
    ['dataset'],
    datasets.flatMap((dataset) =>
      columnsOf(graph, dataset).map(({ name, type, comment }, index) => [dataset.id, name, index + 1, type, comment]),
    ),
  );
  yield* table(
    'upriver_job',
    ['id', 'kind', 'file', 'line', 'parent', 'sql_text'],
    ['id'],
    jobs.map(({ id, kind, file, line, parent, sql }) => [id, kind, file, line, parent, sql]),
  );
  yield* table(
    'upriver_edge',
    ['from_dataset', 'from_column', 'to_dataset', 'to_column', 'job', 'confidence', 'type', 'subtype', 'expression'],
    ['from_dataset', 'to_dataset'],
    [...tableEdges, ...columnEdges].map((edge) => {
      const { from, to } = endsOf(edge);
      const how = isColumnEdge(edge) ? [edge.type, edge.subtype, edge.expression] : ['TABLE', null, null];
      return [from.dataset, from.column, to.dataset, to.column, edge.job, edge.confidence, ...how];
    }),
  );
  yield '\n-- Everything downstream of a table. To ask about a column, put its name in place of NULL.\n';
  yield impactQuery({ dataset: options.table ?? bestConnected(graph) ?? '', column: null });
}

function* table(name: string, columns: string[], indexed: string[], rows: Cell[][]): Generator<string> {
  const definitions = columns.map((column) => `  ${column} ${NUMBER_TYPES.get(column) ?? TEXT}`);
  yield `\nDROP TABLE IF EXISTS ${name};\nCREATE TABLE ${name} (\n${definitions.join(',\n')}\n) ${TABLE_OPTIONS};\n`;
  for (const group of inGroupsOf(200, rows)) {
    yield `INSERT INTO ${name} VALUES\n${group.map((row) => `(${row.map(literal).join(', ')})`).join(',\n')};\n`;
  }
  for (const column of indexed) yield `CREATE INDEX ${name}_${column} ON ${name} (${column} /*! (191) */);\n`;
}

/** The places that `upriver impact` lists, by the rules of `stepsFrom`. UNION ends the walk at a cycle. */
export function impactQuery({ dataset, column }: Place): string {
  return `WITH RECURSIVE subject AS (
  SELECT id AS dataset, CASE WHEN id IS NULL THEN id ELSE ${literal(column)} END AS column_name
  FROM upriver_dataset WHERE id = ${literal(dataset)}
), reached AS (
  SELECT dataset, column_name FROM subject
  UNION
  SELECT e.to_dataset, CASE WHEN e.from_column = '*' AND e.to_column = '*' THEN r.column_name ELSE e.to_column END
  FROM reached r JOIN upriver_edge e ON e.from_dataset = r.dataset
  WHERE CASE
    WHEN r.column_name IS NULL THEN e.from_column IS NULL
    WHEN r.column_name = '*' THEN e.from_column IS NOT NULL
    ELSE e.from_column IN (r.column_name, '*')
  END
)
SELECT dataset, column_name FROM reached EXCEPT SELECT dataset, column_name FROM subject ORDER BY 1, 2;
`;
}

/**
 * A backslash escapes in some servers and modes, and not in others, so none is written inside a user's text.
 * `LEFT('\\', 1)` is one backslash in all of them.
 */
function literal(value: Cell): string {
  if (typeof value !== 'string') return String(value ?? 'NULL');
  const quoted = `'${value.replaceAll("'", "''").replaceAll('\0', '\ufffd')}'`;
  if (!value.includes('\\')) return quoted;
  let number = 0;
  while (value.includes(`{${number}}`)) number++;
  return `REPLACE(${quoted.replaceAll('\\', `{${number}}`)}, '{${number}}', LEFT('\\\\', 1))`;
}
