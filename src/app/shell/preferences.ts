import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { Language } from '../../model/messages/wording';

export type Theme = 'light' | 'dark';

interface Preferences {
  language: Language;
  /** Unset until the user chooses, so that the app follows the system. */
  theme?: Theme;
  /** The id of the project to reopen. */
  lastProject?: string;
}

export const usePreferences = create<Preferences>()(
  persist((): Preferences => ({ language: navigator.language.startsWith('zh') ? 'zh' : 'en' }), {
    name: 'upriver.preferences',
    version: 1,
  }),
);

export function currentTheme(): Theme {
  return usePreferences.getState().theme ?? (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light');
}

export function applyPreferences({ language, theme }: Preferences): void {
  document.documentElement.lang = language === 'zh' ? 'zh-CN' : 'en';
  if (theme) document.documentElement.dataset.theme = theme;
}
