import type { DatasetRef, TableName } from '../../model/query';
import type { Node, Syntax } from './Syntax';

/** Spark reads a path in place: parquet.`/data/orders` */
const FILE_FORMATS = new Set([
  'parquet',
  'delta',
  'csv',
  'json',
  'orc',
  'avro',
  'text',
  'binaryfile',
  'hudi',
  'iceberg',
]);

const PLAIN_NAME = /^[a-z_]\w*(?:\.[a-z_]\w*)*$/i;

export function lowerTableName(syntax: Syntax, node: Node): TableName {
  const written = plainName(syntax, node);
  if (written !== undefined) return { kind: 'table', parts: syntax.path(node), written };

  const isIdentifierCall = syntax.word(node.start + 1) === '(' && node.end > node.start + 1;
  const [start, end] = isIdentifierCall ? [node.start + 2, node.end - 1] : [node.start, node.end];
  const parts = [''];
  for (let index = start; index < end; index++) {
    const value = syntax.value(index);
    // A dot in backticks or in a string separates names, as in `project.dataset.table`. In other quotes it does not.
    const isWhole = syntax.token(index).kind === 'quoted' && syntax.source.text[syntax.token(index).start] !== '`';
    const [head, ...rest] = isWhole || value.includes('${') ? [value] : value.replaceAll('"', '').split('.');
    parts[parts.length - 1] += head as string;
    parts.push(...rest);
  }
  // The gap in `db..t` stays, to show that db is not a schema.
  const named = parts.filter((part, index) => part !== '' || (index > 0 && index < parts.length - 1));
  return { kind: 'table', parts: named.map((part) => part.toLowerCase()), written: named.join('.') };
}

/** The text of a name that is nothing but words and dots, as most are. */
function plainName(syntax: Syntax, node: Node): string | undefined {
  const text = syntax.text(node);
  return (node.end - node.start) % 2 === 1 && PLAIN_NAME.test(text) ? text : undefined;
}

/** Takes a Table or a File. */
export function lowerDataset(syntax: Syntax, node: Node): DatasetRef {
  if (node.role === 'File') return { kind: 'file', path: pathOf(syntax, node) };
  if (node.end === node.start + 3 && FILE_FORMATS.has(syntax.name(node.start))) {
    const path = syntax.value(node.end - 1);
    if (path.includes('/')) return { kind: 'file', path };
  }
  return lowerTableName(syntax, node);
}

export function pathOf(syntax: Syntax, file: Node): string {
  return file.end === file.start + 1 ? syntax.value(file.start) : syntax.text(file);
}
