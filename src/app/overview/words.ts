import type { Words } from '../language/phrase';

export const overviewWords = {
  groupBy: { en: 'Group by', zh: '分组方式' },
  schema: { en: 'By schema', zh: '按库' },
  layer: { en: 'By layer prefix', zh: '按分层前缀' },
  folder: { en: 'By folder', zh: '按文件夹' },
  schemaNone: { en: 'No schema', zh: '未指定库' },
  layerNone: { en: 'No prefix', zh: '无前缀' },
  folderNone: { en: 'No folder', zh: '无文件夹' },
  rest: { en: 'All the smaller groups', zh: '其余较小的分组' },
  wholeProject: { en: 'Whole project', zh: '整个项目' },
  hint: {
    en: 'Click a group to open it. A thicker line stands for more links.',
    zh: '点击分组可进入查看。连线越粗，关系越多。',
  },
  bestConnected: {
    en: 'These are the {shown} best connected of the group’s {count} tables. The list has them all.',
    zh: '该分组共 {count} 张表，这里显示关系最多的 {shown} 张。完整内容请查看列表。',
  },
  omitted: { en: 'The {count} thinnest lines are left out.', zh: '已省略最细的 {count} 条连线。' },
} satisfies Words;
