import type { Mark } from './picture';

export type Theme = 'light' | 'dark';

type Colours = Record<Theme, string>;

const BASE = {
  page: { light: '#f5f7f9', dark: '#101318' },
  card: { light: '#ffffff', dark: '#20262e' },
  line: { light: '#c6ced7', dark: '#444e5c' },
  text: { light: '#18212b', dark: '#e7ebf0' },
  soft: { light: '#546170', dark: '#a3aebc' },
  wire: { light: '#94a1b0', dark: '#5f6c7c' },
  manual: { light: '#7a3bc2', dark: '#c7a1f7' },
};

const MARKS: Record<Mark, [strong: Colours, soft: Colours]> = {
  selected: [
    { light: '#0f6e84', dark: '#5cc4da' },
    { light: '#e3f2f5', dark: '#15323b' },
  ],
  upstream: [
    { light: '#2459d1', dark: '#82adff' },
    { light: '#eaf0fe', dark: '#1b2945' },
  ],
  downstream: [
    { light: '#a94a00', dark: '#f7a659' },
    { light: '#fef1e4', dark: '#392817' },
  ],
  added: [
    { light: '#15703f', dark: '#6fd39b' },
    { light: '#e4f5eb', dark: '#163123' },
  ],
  removed: [
    { light: '#bb2233', dark: '#ff909a' },
    { light: '#fdecee', dark: '#3d1e23' },
  ],
  changed: [
    { light: '#7a3bc2', dark: '#c7a1f7' },
    { light: '#f3ecfc', dark: '#2e2342' },
  ],
};

export const SVG_FONT = "Inter, 'Segoe UI', 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";

/** Plain colours for attributes, since drawing programs and a strict security policy both ignore style sheets. */
export function coloursOf(theme: Theme) {
  return {
    base: (name: keyof typeof BASE) => BASE[name][theme],
    strong: (mark: Mark) => MARKS[mark][0][theme],
    soft: (mark: Mark) => MARKS[mark][1][theme],
  };
}

export type Palette = ReturnType<typeof coloursOf>;
