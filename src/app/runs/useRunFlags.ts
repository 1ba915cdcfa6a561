import { useMemo } from 'react';
import type { Marks } from '../canvas/scene';
import { useWords } from '../language/useWords';
import { useAnswer } from '../project/useAnswer';
import { TONES } from './tones';
import { runsWords } from './words';

/** A canvas's marks, with a word on each table that is failed or stale. */
export function useRunFlags(marks: Marks): Marks {
  const t = useWords(runsWords);
  const states = useAnswer('runStates');
  const [failed, stale] = [t('failed'), t('stale')];
  const flags = useMemo(() => {
    const byState = { failed: { text: failed, tone: TONES.failed }, stale: { text: stale, tone: TONES.stale } };
    return [...(states ?? [])].map(([id, state]) => [id, byState[state]] as const);
  }, [states, failed, stale]);
  return useMemo(
    () => (flags.length > 0 ? { ...marks, flags: new Map([...flags, ...(marks.flags ?? [])]) } : marks),
    [marks, flags],
  );
}
