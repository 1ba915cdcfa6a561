import type { Words } from '../language/phrase';

export const sourceWords = {
  source: { en: 'Source', zh: '源码' },
  edited: { en: 'edited', zh: '已编辑' },
  editHint: { en: 'Edits update the graph, and never the file on disk', zh: '编辑会更新血缘图，不会改动磁盘上的文件' },
  tooLong: {
    en: 'This file is too long to edit here, so only a part is shown',
    zh: '文件过长，无法在此编辑，仅显示其中一部分',
  },
  revert: { en: 'Revert', zh: '还原' },
  noFiles: {
    en: 'An exported JSON holds each job’s SQL, but not the files. Drop the folder to see them.',
    zh: '导出的 JSON 只包含各作业的 SQL，不含文件本身。拖入文件夹即可查看。',
  },
  noText: { en: 'This file has no text to show.', zh: '此文件没有可显示的文本。' },
} satisfies Words;
