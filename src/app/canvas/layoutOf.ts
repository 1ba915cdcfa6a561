import { layOut } from '../../export/picture/layOut';
import type { Point } from '../../export/picture/picture';
import { layoutEngine } from './layoutEngine';
import type { Scene } from './scene';

/** Cards with a `previous` position keep their order. */
export async function layoutOf({ cards, wires }: Scene, previous?: Map<string, Point>): Promise<Map<string, Point>> {
  const edges = wires.map(({ from, to }) => ({ from: from.card, to: to.card }));
  return layOut(await layoutEngine(), cards, edges, previous);
}

/** ELK's first layout is slow, so it is spent on nothing while the project loads. */
export function warmUpLayout(): void {
  const boxes = ['a', 'b', 'c'].map((id) => ({ id, width: 1, height: 1 }));
  const edges = [
    { from: 'a', to: 'b' },
    { from: 'b', to: 'c' },
    { from: 'a', to: 'c' },
  ];
  layoutEngine()
    .then((elk) => layOut(elk, boxes, edges))
    .catch(() => {});
}
