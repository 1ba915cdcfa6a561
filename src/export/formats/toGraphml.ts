import type { LineageGraph } from '../../graph/LineageGraph';
import { escapeMarkup } from '../markup';
import { type NodeSet, propertyGraph, typeOfProperty, type Value } from '../propertyGraph';

/** TinkerPop, and so JanusGraph, takes labels from the keys `labelV` and `labelE`. */
export function* toGraphml(graph: LineageGraph): Generator<string> {
  const { nodes, relationships } = propertyGraph(graph);
  yield '<?xml version="1.0" encoding="UTF-8"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n';
  yield* keys('node', ['labelV', 'uid'], nodes);
  yield* keys('edge', ['labelE'], relationships);
  yield '<graph id="lineage" edgedefault="directed">\n';

  // An id in GraphML must be an XML name token, which a user's name need not be.
  const ids = new Map<Value, string>();
  for (const { label, properties, rows } of nodes) {
    const names = ['labelV', 'uid', ...properties];
    for (const row of rows) {
      ids.set(row[0], `n${ids.size}`);
      yield `<node id="${ids.get(row[0])}">${data(names, [label, ...row])}</node>\n`;
    }
  }
  let count = 0;
  for (const { label, properties, rows } of relationships) {
    const names = ['labelE', ...properties];
    for (const [from, to, ...values] of rows) {
      const ends = `source="${ids.get(from)}" target="${ids.get(to)}"`;
      yield `<edge id="e${count++}" ${ends}>${data(names, [label, ...values])}</edge>\n`;
    }
  }
  yield '</graph>\n</graphml>\n';
}

function* keys(owner: 'node' | 'edge', always: string[], sets: NodeSet[]): Generator<string> {
  for (const name of new Set([...always, ...sets.flatMap((set) => set.properties)])) {
    yield `<key id="${name}" for="${owner}" attr.name="${name}" attr.type="${typeOfProperty(name)}"/>\n`;
  }
}

function data(names: string[], values: Value[]): string {
  return values
    .map((value, index) =>
      value === undefined ? '' : `<data key="${names[index]}">${escapeMarkup(`${value}`)}</data>`,
    )
    .join('');
}
