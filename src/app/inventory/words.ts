import type { Words } from '../language/phrase';

export const inventoryWords = {
  title: { en: 'Inventory', zh: '资产盘点' },
  core: { en: 'Core tables', zh: '核心表' },
  coreHint: { en: 'The tables that most others depend on, directly or not.', zh: '按直接或间接依赖它的表的数量排序。' },
  sources: { en: 'Sources', zh: '源头表' },
  sourcesHint: {
    en: 'Tables that are read, and that nothing here fills.',
    zh: '被读取、但项目中没有作业向其写入数据的表。',
  },
  finals: { en: 'Final tables', zh: '末端表' },
  finalsHint: {
    en: 'Tables that are filled, and that nothing here reads.',
    zh: '有数据写入、但项目中没有作业读取的表。',
  },
  islands: { en: 'Islands', zh: '孤岛表' },
  islandsHint: { en: 'Tables with nothing upstream and nothing downstream.', zh: '既没有上游也没有下游的表。' },
  cycles: { en: 'Cycles', zh: '循环依赖' },
  cyclesHint: {
    en: 'Tables that feed themselves by way of others. Click a path to draw it.',
    zh: '经由其他表又流回自身的表。点击路径即可查看。',
  },
  severalWriters: { en: 'With several writers', zh: '多处写入的表' },
  severalWritersHint: { en: 'Tables that more than one job fills.', zh: '由多个作业写入的表。' },
  unreadColumns: { en: 'With unread columns', zh: '含未使用字段的表' },
  unreadColumnsHint: {
    en: 'Columns that nothing here reads, in tables that are otherwise in use.',
    zh: '表本身在使用，但这些字段没有被任何作业读取。',
  },
  none: { en: 'This project has none', zh: '此项目中没有' },
  reach: { en: 'Tables downstream', zh: '下游表数' },
  path: { en: 'Path', zh: '路径' },
  tablesInCycle: { en: 'Tables', zh: '表数' },
  count: { en: 'Count', zh: '数量' },
  writers: { en: 'Written by', zh: '写入作业' },
  columns: { en: 'Columns', zh: '字段' },
} satisfies Words;
