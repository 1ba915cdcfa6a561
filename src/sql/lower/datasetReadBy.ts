import type { Call, DatasetRef, Expr } from '../../model/query';

const FILE_READER = /^(?:read_(?:csv|json|ndjson|parquet|files|xlsx)\w*|parquet_scan|cloud_files|s3|hdfs|files?|url)$/;
/** ClickHouse's `remote('host', db.t)` and `remote('host', db, t)`. */
const TABLE_READER = /^(?:remote(?:secure)?|cluster(?:allreplicas)?)$/;

/** The dataset that a table function only gives access to. */
export function datasetReadBy({ name, args }: Call): DatasetRef | undefined {
  if (FILE_READER.test(name)) {
    const path = args[0]?.kind === 'literal' ? args[0].value : args.map(pathSetting).find(Boolean);
    return path ? { kind: 'file', path } : undefined;
  }
  if (!TABLE_READER.test(name)) return undefined;
  const [first, second] = args.slice(1, 3).map(textOf);
  const written = first?.includes('.') ? first : first && second && `${first}.${second}`;
  return written ? { kind: 'table', parts: written.toLowerCase().split('.'), written } : undefined;
}

/** Doris and StarRocks pass settings: `FILES("path" = "s3://…")`. */
function pathSetting(arg: Expr): string | undefined {
  const [key, value] = arg.kind === 'operation' ? arg.operands.map(textOf) : [];
  return key === 'path' || key === 'uri' ? value : undefined;
}

function textOf(expr: Expr): string | undefined {
  if (expr.kind === 'name') return expr.parts.join('.');
  return expr.kind === 'literal' ? expr.value : undefined;
}
