import { cached } from '../../model/cached';
import type { Clause } from '../../model/query';
import { isScriptCall } from './builtins';
import { armOf, type Fork, type Guard } from './guard';
import { identity } from './identity';
import { mentionsOf } from './mentions';
import type { Run } from './Run';
import { variableAt } from './variables';

const EQUALITY = /^[@:]?[\w.]+\s*=\s*N?(?:'([^']*)'|"([^"]*)"|(\d+))$/i;

/**
 * A guard for each condition of a branch, and one for its ELSE. Branches that test the same values share a fork, so
 * that what one does for `mode = 'full'` is not combined with what a later one does for `mode = 'delta'`.
 */
export function armGuards(run: Run, conditions: Clause[]): Guard[] {
  const mentions = conditions.map(({ expr }) => mentionsOf(expr));
  const tested = mentions.flatMap(({ names }) => names.map(({ parts }) => variableAt(run, parts)?.binding));
  const varies = mentions.some(({ calls, sources }) => sources.length > 0 || calls.some(isScriptCall));
  const values =
    tested.length > 0 && !varies && tested.every((binding) => binding !== undefined) ? tested.map(identity) : undefined;
  const constants = conditions.map(({ text }) => EQUALITY.exec(text)?.slice(1).join('').toLowerCase());
  if (values && new Set(values).size === 1 && constants.every((constant) => constant !== undefined)) {
    const fork = cached(run.root.forks, `${values[0]}`, (): Fork => ({ tests: [], constants: [] }));
    const arms = conditions.map(({ text }, index) => bitOf(fork, constants[index] ?? '', text));
    const others = ~arms.reduce((all, arm) => all | arm, 0n);
    return [...arms, others].map((bits) => [{ fork, arms: bits }]);
  }
  const make = () => ({ tests: testsFor(conditions) });
  const fork = values
    ? cached(run.root.forks, `${values} ${conditions.map(({ text }) => text).join('\0')}`, make)
    : make();
  return fork.tests.map((_, arm) => armOf(fork, arm));
}

/** In words, when each arm is taken. */
export function testsFor(conditions: Clause[]): string[] {
  const texts = conditions.map(({ text }) => text);
  return [...texts, texts.includes('') ? '' : `NOT (${texts.join(' OR ')})`];
}

function bitOf({ tests, constants = [] }: Fork, constant: string, test: string): bigint {
  if (!constants.includes(constant)) {
    constants.push(constant);
    tests.push(test);
  }
  return 1n << BigInt(constants.indexOf(constant));
}
