import type { Words } from '../language/phrase';

export const scheduleWords = {
  title: { en: 'The schedule against the SQL', zh: '调度与 SQL 对照' },
  missing: { en: 'Missing dependencies ({count})', zh: '缺失的依赖（{count}）' },
  missingHint: {
    en: 'Tasks that read a table without waiting for the task that writes it.',
    zh: '这些任务读取了某张表，却没有等待写入该表的任务。',
  },
  unjustified: { en: 'Needless dependencies ({count})', zh: '多余的依赖（{count}）' },
  unjustifiedHint: {
    en: 'Tasks that wait for a task with which they share no data.',
    zh: '这些任务在等待与自己没有数据往来的任务。',
  },
  none: { en: 'None were found', zh: '没有发现' },
  compared: { en: '{count} tasks were compared.', one: '1 task was compared.', zh: '共对照了 {count} 个任务。' },
  task: { en: 'Task', zh: '任务' },
  reads: { en: 'Reads', zh: '读取' },
  writer: { en: 'Without waiting for', zh: '未等待的任务' },
  effect: { en: 'So', zh: '后果' },
  race: { en: 'It may read before the data is there', zh: '可能在数据就绪前读取' },
  reversed: { en: 'It always sees the previous run’s data', zh: '总是读到上一次运行的数据' },
  waitsFor: { en: 'Waits for', zh: '等待' },
  instead: { en: 'Should wait instead for', zh: '应改为等待' },
} satisfies Words;
