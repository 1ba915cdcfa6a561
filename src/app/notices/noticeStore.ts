import { create } from 'zustand';

export interface Notice {
  text: string;
  /** Good news goes away by itself. The others stay until they are dismissed. */
  tone: 'good' | 'warning' | 'danger';
}

const GOOD_NEWS_MS = 4000;
const MOST_NOTICES = 4;

export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }));

export function notify(text: string, tone: Notice['tone'] = 'good'): void {
  dismiss(text);
  useNotices.setState(({ notices }) => ({ notices: [...notices, { text, tone }].slice(-MOST_NOTICES) }));
  if (tone === 'good') setTimeout(() => dismiss(text), GOOD_NEWS_MS);
}

export function dismiss(text: string): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.text !== text) }));
}
