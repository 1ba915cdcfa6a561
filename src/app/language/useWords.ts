import type { Reason } from '../../model/lineage';
import { explain } from '../../model/messages/catalog';
import { usePreferences } from '../shell/preferences';
import { fillPhrase, type Phrase, type PhraseParams } from './phrase';

export type Translate<Key> = (key: Key, params?: PhraseParams) => string;

/** For use outside components. */
export function say(phrase: Phrase, params?: PhraseParams): string {
  return fillPhrase(phrase, usePreferences.getState().language, params);
}

export function useWords<Key extends string>(words: Record<Key, Phrase>): Translate<Key> {
  const language = usePreferences((preferences) => preferences.language);
  return (key, params) => fillPhrase(words[key], language, params);
}

/** Puts the analysis's own problems and reasons into the user's language. */
export function useExplain(): (reason: Reason) => string {
  const language = usePreferences((preferences) => preferences.language);
  return (reason) => explain(reason, language);
}
