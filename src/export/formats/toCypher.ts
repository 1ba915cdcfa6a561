import type { LineageGraph } from '../../graph/LineageGraph';
import { inGroupsOf } from '../batched';
import { propertyGraph, type Value } from '../propertyGraph';

/** It merges, so loading it twice changes nothing. A missing text is empty, since MERGE refuses null. */
export function* toCypher(graph: LineageGraph): Generator<string> {
  const { nodes, relationships } = propertyGraph(graph);
  for (const { label } of nodes) {
    yield `CREATE CONSTRAINT upriver_${label.toLowerCase()} IF NOT EXISTS FOR (n:${label}) REQUIRE n.uid IS UNIQUE;\n`;
  }
  for (const { label, properties, rows } of nodes) {
    const assignments = properties.map((name) => `n.${name} = row.${name}`).join(', ');
    yield* unwound(['uid', ...properties], rows, `MERGE (n:${label} {uid: row.uid})\nSET ${assignments}`);
  }
  for (const { label, from, to, properties, rows } of relationships) {
    const match = `MATCH (a:${from} {uid: row.source}) MATCH (b:${to} {uid: row.target})`;
    const own = properties.length > 0 ? ` {${properties.map((name) => `${name}: row.${name}`).join(', ')}}` : '';
    yield* unwound(['source', 'target', ...properties], rows, `${match}\nMERGE (a)-[:${label}${own}]->(b)`);
  }
}

function* unwound(keys: string[], rows: Value[][], statement: string): Generator<string> {
  for (const group of inGroupsOf(500, rows)) {
    const maps = group.map((row) => `  {${keys.map((key, index) => `${key}: ${literal(row[index])}`).join(', ')}}`);
    yield `\nUNWIND [\n${maps.join(',\n')}\n] AS row\n${statement};\n`;
  }
}

/** A line feed stays as it is: every engine takes one inside a string, and not every engine knows `\n`. */
const ESCAPES: Record<string, string> = {
  '\r': '\\r',
  '\0': '\ufffd',
  // Neo4j expands `\u0027` before it looks for the end of a string, so a backslash is kept apart from a `u`.
  '\\u': "\\\\' + 'u",
};

function literal(value: Value = ''): string {
  if (typeof value === 'number') return String(value);
  return `'${value.replace(/\\u|['\\\r\0]/g, (found) => ESCAPES[found] ?? `\\${found}`)}'`;
}
