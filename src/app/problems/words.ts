import type { Words } from '../language/phrase';

export const problemsWords = {
  title: { en: 'Problems', zh: '问题' },
  hint: {
    en: 'An error means that some lineage may be missing. Everything else was still analysed.',
    zh: '“错误”表示可能缺少部分血缘，其余内容均已正常分析。',
  },
  causes: { en: 'Causes', zh: '原因' },
  what: { en: 'What happened', zh: '说明' },
  error: { en: 'Error', zh: '错误' },
  warning: { en: 'Warning', zh: '警告' },
  info: { en: 'Note', zh: '提示' },
  none: { en: 'No problems', zh: '没有问题' },
  noneHint: { en: 'Every statement was understood.', zh: '所有语句都已成功解析。' },
} satisfies Words;
