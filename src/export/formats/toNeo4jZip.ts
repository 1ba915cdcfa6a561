import { strToU8, Zip, ZipDeflate } from 'fflate';
import type { LineageGraph } from '../../graph/LineageGraph';
import { inGroupsOf } from '../batched';
import { csvLine } from '../csv';
import { propertyGraph, typeOfProperty } from '../propertyGraph';

/** The CSV files that `neo4j-admin database import full` takes, and `import.args`, which names them for it. */
export function* toNeo4jZip(graph: LineageGraph): Generator<Uint8Array> {
  const { nodes, relationships } = propertyGraph(graph);
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });
  function* add(name: string, lines: Iterable<string>): Generator<Uint8Array> {
    const file = new ZipDeflate(name, { level: 1 });
    zip.add(file);
    for (const group of inGroupsOf(2000, lines)) {
      file.push(strToU8(group.join('')));
      yield* ready.splice(0);
    }
    file.push(new Uint8Array(), true);
  }

  const args = ['--multiline-fields=true\n'];
  const kinds = [
    { flag: 'nodes', keys: ['uid:ID'], sets: nodes },
    { flag: 'relationships', keys: [':START_ID', ':END_ID'], sets: relationships },
  ];
  for (const { flag, keys, sets } of kinds) {
    for (const { label, properties, rows } of sets) {
      const name = `${label.toLowerCase()}.csv`;
      const header = [...keys, ...properties.map((property) => `${property}:${typeOfProperty(property)}`)];
      args.push(`--${flag}=${label}=${name}\n`);
      yield* add(name, [header, ...rows].map(csvLine));
    }
  }
  yield* add('import.args', args);
  zip.end();
  yield* ready;
}
