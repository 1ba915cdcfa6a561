import { execFileSync, spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { AWKWARD_NAMES, awkwardGraph } from '../../src/testing/awkwardNames';
import { exported } from '../../src/testing/exported';

// Debian's package serves the system's Python, which need not be the first on PATH.
const python = spawnSync('python3', ['-c', 'import networkx']).status === 0 ? 'python3' : '/usr/bin/python3';

const READ = `
import json, sys, networkx
graph = networkx.read_graphml(sys.stdin.buffer)
json.dump([[graph.nodes[a], data, graph.nodes[b]] for a, b, data in graph.edges(data=True)], sys.stdout)
`;

test('NetworkX reads the GraphML, with its labels, types and names', async () => {
  const input = await exported(awkwardGraph(), 'graphml');
  const edges = JSON.parse(execFileSync(python, ['-c', READ], { input }).toString());
  const labelled = (label) => edges.filter(([, edge]) => edge.labelE === label);
  const pairs = AWKWARD_NAMES.slice(1).map((name, index) => [AWKWARD_NAMES[index], name]);

  expect(labelled('FEEDS').map(([from, , to]) => [from.name, to.name])).toEqual(pairs);
  expect(labelled('FLOWS_TO').map(([, edge, to]) => [edge.expression, to.name])).toEqual(pairs);
  expect(labelled('FLOWS_TO')[0]).toMatchObject([{ labelV: 'Field' }, { confidence: 1 }, { labelV: 'Field' }]);
  expect(labelled('WRITES')[0]).toMatchObject([{ labelV: 'Job', line: 1 }, {}, { labelV: 'Dataset' }]);
});
