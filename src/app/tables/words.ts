import type { Words } from '../language/phrase';

export const tablesWords = {
  list: { en: 'Tables by schema', zh: '按库分组的表' },
  filter: { en: 'Filter tables', zh: '筛选表' },
  table: { en: 'No schema', zh: '未指定库' },
  view: { en: 'Views', zh: '视图' },
  temp: { en: 'Temp tables', zh: '临时表' },
  file: { en: 'Files', zh: '文件' },
  topic: { en: 'Topics', zh: '消息主题' },
  result: { en: 'Query results', zh: '查询结果' },
} satisfies Words;
