import type { LineageGraph } from '../../graph/LineageGraph';
import type { Direction } from '../../graph/place';
import { jsonByLines } from '../jsonByLines';
import { layOutInLayers } from '../picture/layOutInLayers';
import type { WireEnd } from '../picture/picture';
import { pictureOf } from '../picture/pictureOf';

/** For front ends that draw tables at given positions and join them column to column. */
export function toNodesEdges(graph: LineageGraph): Iterable<string> {
  const { cards, wires } = pictureOf(graph, { columns: true });
  const points = layOutInLayers(graph, cards);
  const has = (id: string, direction: Direction) => graph.tableEdges(id, direction).some(({ from, to }) => from !== to);
  const end = ({ card, row = '' }: WireEnd) => ({ column: row, tbName: card });
  return jsonByLines({
    edges: wires.map(({ from, to }) => ({ from: end(from), to: end(to) })),
    nodes: cards.map(({ id, rows }) => ({
      id,
      name: id,
      type: !has(id, 'upstream') ? 'Origin' : has(id, 'downstream') ? 'Middle' : 'Target',
      columns: rows.map(({ name }) => ({ name })),
      top: points.get(id)?.y,
      left: points.get(id)?.x,
    })),
  });
}
