import { EXPORT_FORMATS, exportLineage } from '../src/export/formats';
import { diff } from '../src/graph/diff/diff';
import { inventory } from '../src/graph/inventory';
import { LineageGraph } from '../src/graph/LineageGraph';
import { overview } from '../src/graph/overview';
import { SearchIndex } from '../src/graph/search/SearchIndex';
import { analyze } from '../src/index';
import { generateWarehouse } from './generateWarehouse';
import { medianOf, millisecondsOf, report } from './measure';

// The HTML export's viewer exists only in the build.
const FORMATS = EXPORT_FORMATS.filter(({ name }) => name !== 'html');

type Feature = (graph: LineageGraph) => unknown;

/** What works on the whole project, and so should cost at most twelve times as much for ten times the files. */
export async function benchFeatures(): Promise<void> {
  const features = new Map<string, Feature>([
    ['index of tables', ({ lineage }) => new LineageGraph(lineage)],
    ['index with columns', ({ lineage }) => new LineageGraph(lineage).columnEdges('', 'downstream')],
    ['search index', (graph) => new SearchIndex(graph)],
    ['inventory', inventory],
    ['overview', (graph) => overview(graph, 'schema')],
    ['diff', (graph) => diff(graph, new LineageGraph(graph.lineage))],
    ...FORMATS.map(({ name }): [string, Feature] => [`export ${name}`, (graph) => exportAll(graph, name)]),
  ]);
  const [small, large] = [await graphOf(2000), await graphOf(20_000)];
  console.log('20,000 files against 2,000');
  for (const [name, feature] of features) {
    const time = (graph: LineageGraph) => medianOf(3, () => millisecondsOf(() => feature(graph)));
    report(name, await time(small), await time(large));
  }
}

async function graphOf(size: number): Promise<LineageGraph> {
  return new LineageGraph(await analyze(generateWarehouse(size).files));
}

async function exportAll(graph: LineageGraph, format: string): Promise<void> {
  for await (const _ of exportLineage(graph, format, {}));
}
