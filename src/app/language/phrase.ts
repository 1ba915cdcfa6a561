import type { Language, Wording } from '../../model/messages/wording';

/** `one` is the English for a `count` of 1. Chinese has no plural. */
export type Phrase = Wording & { one?: string };

/** Each feature keeps its own phrases, in a `words.ts` beside its components. */
export type Words = Record<string, Phrase>;

export type PhraseParams = Record<string, string | number>;

export function fillPhrase(phrase: Phrase, language: Language, params: PhraseParams = {}): string {
  const template = (language === 'en' && params.count === 1 && phrase.one) || phrase[language];
  return template.replace(/\{(\w+)\}/g, (whole, name: string) => params[name]?.toLocaleString(language) ?? whole);
}
