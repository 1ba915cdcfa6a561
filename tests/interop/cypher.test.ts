import { createRequire } from 'node:module';
import { lintCypherQuery } from '@neo4j-cypher/language-support';
import { beforeAll, expect, test } from 'vitest';
import { propertyGraph, typeOfProperty } from '../../src/export/propertyGraph';
import { impact } from '../../src/graph/impact';
import { AWKWARD_NAMES, awkwardGraph } from '../../src/testing/awkwardNames';
import { exported } from '../../src/testing/exported';
import { at, diamonds, sketch } from '../../src/testing/sketch';

const kuzu = createRequire(import.meta.url)('kuzu-wasm/nodejs/sync');
beforeAll(() => kuzu.init());

/** Kuzu is a Cypher engine that wants its tables declared, in place of Neo4j's constraints. */
async function loadedTwice(graph) {
  const connection = new kuzu.Connection(new kuzu.Database(':memory:'));
  function run(statement) {
    const result = connection.query(statement);
    if (!result.isSuccess()) throw new Error(result.getErrorMessage());
    return result.getAllRows();
  }
  const { nodes, relationships } = propertyGraph(graph);
  const declared = (properties) => properties.map((name) => `, ${name} ${typeOfProperty(name)}`).join('');
  for (const { label, properties } of nodes)
    run(`CREATE NODE TABLE ${label} (uid STRING PRIMARY KEY${declared(properties)})`);
  for (const { label, from, to, properties } of relationships)
    run(`CREATE REL TABLE ${label} (FROM ${from} TO ${to}${declared(properties)})`);
  const [, ...statements] = (await exported(graph, 'cypher')).split('\n\n');
  for (const statement of [...statements, ...statements]) run(statement);
  return run;
}

test("Neo4j's own parser and semantic analysis find no fault", async () => {
  const faults = (script) => lintCypherQuery(script, {}).diagnostics.map(({ message }) => message);
  expect(faults('MERGE (a)-[:X]->(b) SET c.x = 1')).not.toEqual([]);
  expect(faults(await exported(awkwardGraph(), 'cypher'))).toEqual([]);
});

test('an engine loads it, twice over, and keeps every name', async () => {
  const run = await loadedTwice(awkwardGraph());
  const flows = run('MATCH (:Field)-[r:FLOWS_TO]->(:Field)<-[:HAS_FIELD]-(d:Dataset) RETURN r.expression, d.name');
  expect(flows.sort()).toEqual(
    AWKWARD_NAMES.slice(1)
      .map((name, index) => [AWKWARD_NAMES[index], name])
      .sort(),
  );
});

test('an engine finds the tables that impact does', async () => {
  const graph = sketch(['a:x -> b:y', 'a:f -> b FILTER', 'b -> d0', 'other -> d1', ...diamonds(3)]);
  const run = await loadedTwice(graph);
  const found = run("MATCH (:Dataset {name: 'a'})-[:FEEDS*]->(d:Dataset) RETURN DISTINCT d.name").flat();
  expect(found.sort()).toEqual(
    impact(graph, at('a'), 'downstream')
      .rows.map((row) => row.dataset)
      .sort(),
  );
});
