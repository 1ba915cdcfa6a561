import type { Words } from '../language/phrase';

export const searchWords = {
  everything: { en: 'Search tables, columns, comments and files', zh: '搜索表、字段、注释和文件' },
  place: { en: 'Find a table or column', zh: '查找表或字段' },
  table: { en: 'Find a table', zh: '查找表' },
  change: { en: 'Choose another', zh: '重新选择' },
} satisfies Words;
