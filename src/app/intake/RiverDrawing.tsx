import { wirePath } from '../../export/picture/wirePath';

const [WIDTH, HEIGHT] = [92, 30];
const MIDDLE = { x: 174, y: 46, tone: 'accent', name: 'revenue' };
const SOURCES = ['orders', 'payments', 'fx_rates'].map((name, row) => ({
  x: 2,
  y: 2 + row * 44,
  tone: 'upstream',
  name,
}));
const CONSUMERS = ['report', 'forecast'].map((name, row) => ({ x: 346, y: 24 + row * 44, tone: 'downstream', name }));

const leftOf = ({ x, y }: typeof MIDDLE) => ({ x, y: y + HEIGHT / 2 });
const rightOf = ({ x, y }: typeof MIDDLE) => ({ x: x + WIDTH, y: y + HEIGHT / 2 });

/** A lineage in miniature, which also teaches the two colours. */
export function RiverDrawing() {
  return (
    <svg className="river-drawing" viewBox="0 0 440 122" aria-hidden>
      {SOURCES.map((box) => (
        <path key={box.name} data-tone={box.tone} d={wirePath(rightOf(box), leftOf(MIDDLE))} />
      ))}
      {CONSUMERS.map((box) => (
        <path key={box.name} data-tone={box.tone} d={wirePath(rightOf(MIDDLE), leftOf(box))} />
      ))}
      {[...SOURCES, MIDDLE, ...CONSUMERS].map(({ x, y, tone, name }) => (
        <g key={name} data-tone={tone}>
          <rect x={x} y={y} width={WIDTH} height={HEIGHT} rx="7" />
          <text x={x + WIDTH / 2} y={y + 19}>
            {name}
          </text>
        </g>
      ))}
    </svg>
  );
}
