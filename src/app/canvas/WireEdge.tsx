import type { Edge, EdgeProps } from '@xyflow/react';
import { memo } from 'react';
import type { Point } from '../../export/picture/picture';
import { useMark } from './canvasContext';
import type { SceneWire } from './scene';

export type WireEdgeType = Edge<{ wire: SceneWire; path: string; tip: Point }, 'wire'>;

export const ARROW = 7;

export const WireEdge = memo(function WireEdge({ id, data }: EdgeProps<WireEdgeType>) {
  const mark = useMark(id);
  if (!data) return null;
  const { wire, path, tip } = data;
  return (
    <g className="wire" data-style={wire.style} {...mark}>
      <path className="wire-reach" d={path} />
      <path
        className="wire-line"
        d={path}
        style={wire.count ? { strokeWidth: Math.min(9, 1.5 + Math.log2(wire.count)) } : undefined}
      />
      <path className="wire-head" d={`M${tip.x} ${tip.y}l${-ARROW - 1} -4v8z`} />
      {wire.count && <title>{wire.count}</title>}
    </g>
  );
});
