import type { Words } from '../language/phrase';

export const changesWords = {
  title: { en: 'Changes', zh: '变更' },
  choose: { en: 'Compare with an older version', zh: '与旧版本对比' },
  chooseHint: {
    en: 'See which tables, columns and edges were added, removed or changed, and what that breaks.',
    zh: '查看新增、删除或修改了哪些表、字段和关系，以及会破坏什么。',
  },
  olderFolder: { en: 'Choose the older folder', zh: '选择旧版文件夹' },
  olderJson: { en: 'Choose an exported JSON', zh: '选择导出的 JSON' },
  fromNow: { en: 'Track changes from now', zh: '从现在开始记录变更' },
  snapshot: { en: 'the project at {time}', zh: '{time} 时的项目' },
  since: { en: 'Compared with {name}', zh: '对比对象：{name}' },
  summary: {
    en: 'Changes: {count}. Breaking: {breaking}. Tables downstream: {downstream}.',
    zh: '共 {count} 处变更，其中 {breaking} 处具有破坏性，影响下游 {downstream} 张表。',
  },
  stop: { en: 'Stop', zh: '结束对比' },
  same: { en: 'The lineage is the same', zh: '血缘没有变化' },
  sameHint: {
    en: 'Edit a file here, or drop the folder again, and its changes will show.',
    zh: '在此编辑文件或重新拖入文件夹后，变更会显示在这里。',
  },
  all: { en: 'All changes', zh: '全部变更' },
  added: { en: 'added', zh: '新增' },
  removed: { en: 'removed', zh: '删除' },
  changed: { en: 'changed', zh: '修改' },
  breaking: { en: 'breaking', zh: '破坏性' },
  affected: { en: 'downstream of a change', zh: '受影响的下游' },
  table: { en: 'table', zh: '表' },
  column: { en: 'column', zh: '字段' },
  edge: { en: 'edge from {from}', zh: '来自 {from} 的关系' },
  statement: { en: 'statement', zh: '语句' },
  stillRead: { en: 'Still read by {where}', zh: '仍被 {where} 读取' },
} satisfies Words;
