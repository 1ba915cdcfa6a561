import type { Words } from '../language/phrase';

export const canvasWords = {
  canvas: { en: 'Lineage graph', zh: '血缘图' },
  minimap: { en: 'Minimap', zh: '缩略图' },
  zoomIn: { en: 'Zoom in', zh: '放大' },
  zoomOut: { en: 'Zoom out', zh: '缩小' },
  fit: { en: 'Fit to screen', zh: '适应屏幕' },
  tidy: { en: 'Put dragged cards back', zh: '恢复自动布局' },
  tables: { en: '{count} tables', one: '1 table', zh: '{count} 张表' },
  columnUnit: { en: 'cols', one: 'col', zh: '列' },
  columnsOf: { en: '{count} cols of {name}', one: '1 col of {name}', zh: '{name} 的 {count} 列' },
  showColumns: { en: 'Show columns', zh: '展开字段' },
  hideColumns: { en: 'Hide columns', zh: '收起字段' },
  filterColumns: { en: 'Filter columns', zh: '筛选字段' },
  more: { en: '{count} more…', zh: '还有 {count} 个…' },
  shownOf: { en: '{shown} of {total}', zh: '{shown} / {total}' },
  showSources: {
    en: 'Show sources of {name} ({shown} of {total} shown)',
    zh: '展开 {name} 的上游（已显示 {shown} / {total}）',
  },
  hideSources: {
    en: 'Hide sources of {name} ({shown} of {total} shown)',
    zh: '收起 {name} 的上游（已显示 {shown} / {total}）',
  },
  showConsumers: {
    en: 'Show consumers of {name} ({shown} of {total} shown)',
    zh: '展开 {name} 的下游（已显示 {shown} / {total}）',
  },
  hideConsumers: {
    en: 'Hide consumers of {name} ({shown} of {total} shown)',
    zh: '收起 {name} 的下游（已显示 {shown} / {total}）',
  },
  legend: { en: 'Legend', zh: '图例' },
  direct: { en: 'Direct', zh: '直接' },
  directHint: { en: 'Values flow along it.', zh: '数据值沿此边流动。' },
  indirect: { en: 'Indirect', zh: '间接' },
  indirectHint: { en: 'A filter, join, condition or window.', zh: '过滤、关联、条件或窗口。' },
  guessed: { en: 'Guessed', zh: '推测' },
  guessedHint: { en: 'The code does not prove it.', zh: '代码无法完全证明。' },
  manual: { en: 'Hand-made', zh: '手工' },
  manualHint: { en: 'Someone added it in review.', zh: '在审核中手工添加。' },
} satisfies Words;
