import type { Words } from './phrase';

/** What more than one feature says. */
export const commonWords = {
  cancel: { en: 'Cancel', zh: '取消' },
  close: { en: 'Close', zh: '关闭' },
  upstream: { en: 'Upstream', zh: '上游' },
  downstream: { en: 'Downstream', zh: '下游' },
  selected: { en: 'Selected', zh: '选中' },
  table: { en: 'Table', zh: '表' },
  column: { en: 'Column', zh: '字段' },
  comment: { en: 'Comment', zh: '注释' },
  allRows: { en: 'all rows', zh: '所有行' },
  nothingMatches: { en: 'Nothing matches', zh: '没有匹配项' },
  andMore: { en: 'and {count} more', zh: '另有 {count} 项' },
  sure: { en: '{percent}% sure', zh: '置信度 {percent}%' },
  actions: { en: 'Actions', zh: '操作' },
  where: { en: 'Where', zh: '位置' },
  owner: { en: 'Owner', zh: '负责人' },
  copyMarkdown: { en: 'Copy as Markdown', zh: '复制为 Markdown' },
  saveCsv: { en: 'Save as CSV', zh: '保存为 CSV' },
  copied: { en: 'Copied to the clipboard.', zh: '已复制到剪贴板。' },
} satisfies Words;

export const kindWords = {
  table: { en: 'table', zh: '表' },
  view: { en: 'view', zh: '视图' },
  temp: { en: 'temp', zh: '临时表' },
  file: { en: 'file', zh: '文件' },
  topic: { en: 'topic', zh: '主题' },
  result: { en: 'result', zh: '查询结果' },
  job: { en: 'job', zh: '作业' },
  group: { en: 'group', zh: '分组' },
} satisfies Words;

export const subtypeWords = {
  IDENTITY: { en: 'copied', zh: '直接复制' },
  TRANSFORMATION: { en: 'computed', zh: '转换' },
  AGGREGATION: { en: 'aggregated', zh: '聚合' },
  CONDITIONAL: { en: 'condition', zh: '条件' },
  WINDOW: { en: 'window', zh: '窗口' },
  JOIN: { en: 'join', zh: '关联' },
  FILTER: { en: 'filter', zh: '过滤' },
  GROUP_BY: { en: 'group by', zh: '分组' },
  SORT: { en: 'sort', zh: '排序' },
} satisfies Words;
