const ENGLISH = {
  search: 'Table or column',
  all: 'Whole graph',
  fit: 'Fit',
  upstream: 'Upstream',
  downstream: 'Downstream',
  hint: 'Select a table to see its lineage, and then a column to follow it.',
  more: 'Only the nearest are shown. Select one of them to go on.',
};

const CHINESE: typeof ENGLISH = {
  search: '搜索表和字段',
  all: '全部血缘',
  fit: '适应窗口',
  upstream: '上游',
  downstream: '下游',
  hint: '选择一张表查看其血缘，再选择一个字段进行追踪。',
  more: '仅显示最近的部分。选择其中一项可继续查看。',
};

/** In the language of whoever opens the file, who need not be the one who made it. */
export const words = navigator.language.startsWith('zh') ? CHINESE : ENGLISH;
