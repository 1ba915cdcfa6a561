import type { Words } from '../language/phrase';

export const explorerWords = {
  panel: { en: 'Side panel', zh: '侧边栏' },
  tables: { en: 'Tables ({count})', zh: '表（{count}）' },
  details: { en: 'Details', zh: '详情' },
  noTables: { en: 'No tables were found', zh: '没有找到任何表' },
  noTablesHint: {
    en: 'These files neither define nor read a table that Upriver could make out.',
    zh: '未能从这些文件中识别出任何表的定义或读取。',
  },
  seeWhy: { en: 'See why', zh: '查看原因' },
  direction: { en: 'Direction', zh: '方向' },
  both: { en: 'Both', zh: '双向' },
  depth: { en: 'Depth', zh: '深度' },
  autoDepth: { en: 'Depth: auto', zh: '深度：自动' },
  hops: { en: '{count} hops', one: '1 hop', zh: '{count} 层' },
  everyHop: { en: 'Every hop', zh: '全部层级' },
  show: { en: 'Show', zh: '显示' },
  focus: { en: 'Focus', zh: '聚焦' },
  focusHint: { en: 'Draw only the lineage of the selection', zh: '只显示所选对象的血缘' },
  allTables: { en: 'All tables', zh: '全部表' },
  showIndirect: { en: 'Indirect edges (filters and joins)', zh: '间接关系（过滤与关联）' },
  showJobs: { en: 'Jobs as nodes', zh: '把作业显示为节点' },
  confidenceFloor: { en: 'Only edges at least {percent}% sure', zh: '仅显示置信度不低于 {percent}% 的边' },
  hide: { en: 'Hide, and trace through', zh: '隐藏并穿透追踪' },
  tempTables: { en: 'Temp tables', zh: '临时表' },
} satisfies Words;
