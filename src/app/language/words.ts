import type { Words } from './phrase';

/** What more than one feature says. */
export const commonWords = {
  cancel: { en: 'Cancel', zh: '取消' },
  close: { en: 'Close', zh: '关闭' },
} satisfies Words;
