import type { ELK, LayoutOptions } from 'elkjs/lib/elk-api';
import type { Point } from './picture';

export interface Box {
  id: string;
  width: number;
  height: number;
}

const ALWAYS: LayoutOptions = {
  'elk.algorithm': 'layered',
  'elk.direction': 'RIGHT',
  // Wires are drawn as curves between the cards, so the cheapest routing will do.
  'elk.edgeRouting': 'POLYLINE',
  'elk.spacing.nodeNode': '28',
  'elk.spacing.edgeEdge': '2',
  'elk.spacing.edgeNode': '14',
  'elk.spacing.componentComponent': '48',
  'elk.layered.spacing.nodeNodeBetweenLayers': '88',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '2',
};

const SMALL: LayoutOptions = { 'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX' };

const MEDIUM: LayoutOptions = { 'elk.layered.thoroughness': '3' };

/** Ten times as fast as the defaults on 2,000 nodes. */
const LARGE: LayoutOptions = {
  'elk.layered.thoroughness': '1',
  'elk.layered.layering.strategy': 'LONGEST_PATH_SOURCE',
  'elk.layered.crossingMinimization.greedySwitch.type': 'OFF',
};

const KEEP_ORDER: LayoutOptions = { 'elk.layered.crossingMinimization.semiInteractive': 'true' };

/** Top left corners for boxes, flowing left to right. Boxes with a `previous` position keep their order in a layer. */
export async function layOut(
  elk: Pick<ELK, 'layout'>,
  boxes: readonly Box[],
  edges: readonly { from: string; to: string }[],
  previous: ReadonlyMap<string, Point> = new Map(),
): Promise<Map<string, Point>> {
  // ELK keeps ids as object keys, so it is given numbers and not users' names.
  const numbers = new Map(boxes.map(({ id }, index) => [id, String(index)]));
  const pairs = new Map<string, { id: string; sources: string[]; targets: string[] }>();
  for (const edge of edges) {
    const [from, to] = [numbers.get(edge.from), numbers.get(edge.to)];
    if (from && to && from !== to) pairs.set(`${from}>${to}`, { id: `${from}>${to}`, sources: [from], targets: [to] });
  }
  const size = boxes.length + pairs.size;
  const { children = [] } = await elk.layout({
    id: 'root',
    layoutOptions: {
      ...ALWAYS,
      ...(size <= 150 ? SMALL : size <= 600 ? MEDIUM : LARGE),
      ...(previous.size > 0 && KEEP_ORDER),
    },
    children: boxes.map(({ id, width, height }, index) => {
      const was = previous.get(id);
      return { id: String(index), width, height, layoutOptions: was && { 'elk.position': `(${was.x},${was.y})` } };
    }),
    edges: [...pairs.values()],
  });
  return new Map(children.map(({ id, x = 0, y = 0 }) => [(boxes[Number(id)] as Box).id, { x, y }]));
}
