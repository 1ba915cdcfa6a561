import { Position } from '@xyflow/react';
import type { Point, WireEnd } from '../../export/picture/picture';
import { wirePath } from '../../export/picture/wirePath';
import type { Direction } from '../../graph/place';
import { type Arrangement, rowOffset } from './arrange';
import type { CardNodeType } from './CardNode';
import type { SceneCard } from './scene';
import { ARROW, type WireEdgeType } from './WireEdge';

/** How far a side's button juts out of its card. */
const BUTTON_REACH = 12;

const nodes = new WeakMap<SceneCard, CardNodeType>();

/** A card that has not moved keeps its node, so that dragging one renders one. */
export function nodesOf({ scene, drawn }: Arrangement): CardNodeType[] {
  return scene.cards.map((card) => {
    const position = drawn.get(card.id) as Point;
    const known = nodes.get(card);
    if (known?.position === position) return known;
    const { id, width, height } = card;
    // Given its size and handles, React Flow need not mount a node to learn whether it is in sight.
    const node: CardNodeType = {
      id,
      type: 'card',
      position,
      width,
      height,
      measured: { width, height },
      data: known?.data ?? { card },
      handles: [
        { type: 'target', position: Position.Left, x: 0, y: height / 2 },
        { type: 'source', position: Position.Right, x: width, y: height / 2 },
      ],
    };
    nodes.set(card, node);
    return node;
  });
}

export function edgesOf({ scene, drawn }: Arrangement): WireEdgeType[] {
  const cards = new Map(scene.cards.map((card) => [card.id, card]));
  const pointOf = (end: WireEnd, side: Direction): Point => {
    const card = cards.get(end.card) as SceneCard;
    const { x, y } = drawn.get(end.card) as Point;
    const inset = end.row === undefined && card.sides?.[side].total ? BUTTON_REACH : 0;
    return { x: side === 'upstream' ? x - inset : x + card.width, y: y + rowOffset(card, end.row) };
  };
  const obstacles = scene.cards.map(({ id, width, height }) => ({ width, height, ...(drawn.get(id) as Point) }));
  return scene.wires.map((wire) => {
    const tip = pointOf(wire.to, 'upstream');
    const path = wirePath(pointOf(wire.from, 'downstream'), { x: tip.x - ARROW, y: tip.y }, obstacles);
    return {
      id: wire.id,
      type: 'wire',
      source: wire.from.card,
      target: wire.to.card,
      // Details give the same links as lists, which serve a screen reader better than hundreds of unnamed curves.
      domAttributes: { 'aria-hidden': true },
      data: { wire, path, tip },
    };
  });
}
