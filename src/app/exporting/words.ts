import type { Words } from '../language/phrase';

export const exportWords = {
  export: { en: 'Export', zh: '导出' },
  picture: { en: 'This picture', zh: '当前画面' },
  png: { en: 'PNG image', zh: 'PNG 图片' },
  svg: { en: 'SVG image', zh: 'SVG 矢量图' },
  scope: { en: 'What to export', zh: '导出范围' },
  project: { en: 'Whole project', zh: '整个项目' },
  table: { en: 'Lineage of {name}', zh: '{name} 的血缘' },
  scaledDown: {
    en: 'The picture is too large for a PNG, so it was scaled to {percent}%. SVG keeps every detail.',
    zh: '画面超出了 PNG 的尺寸上限，已缩放至 {percent}%。导出 SVG 可保留全部细节。',
  },
  noCanvas: {
    en: 'This browser could not draw the PNG. Export SVG instead.',
    zh: '此浏览器无法绘制 PNG，请改为导出 SVG。',
  },
} satisfies Words;
