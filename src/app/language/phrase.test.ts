import { expect, test } from 'vitest';
import { fillPhrase } from './phrase';

test('English has a singular, numbers are grouped, and a parameter is never read as a template', () => {
  const phrase = { en: '{count} tables in {name}', one: 'a table in {name}', zh: '{name} 有 {count} 张表' };
  expect(fillPhrase(phrase, 'en', { count: 1, name: '{count}' })).toBe('a table in {count}');
  expect(fillPhrase(phrase, 'en', { count: 1200, name: '$&' })).toBe('1,200 tables in $&');
  expect(fillPhrase(phrase, 'zh', { count: 1, name: 'ods' })).toBe('ods 有 1 张表');
});

test('every phrase of the app takes the same parameters in both languages', () => {
  const modules = Object.values(import.meta.glob('../**/words.ts', { eager: true }));
  const phrases = modules.flatMap(Object.values).flatMap(Object.values);
  const parameters = (text) => [...new Set(text.match(/\{\w+\}/g))].sort().join();
  expect(phrases.length).toBeGreaterThan(100);
  expect(phrases.filter(({ en, zh }) => parameters(en) !== parameters(zh))).toEqual([]);
});
