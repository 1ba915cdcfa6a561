import type { Step } from '../../model/program';

/** The steps, and all those inside them. */
export function stepsIn(steps: Step[]): Step[] {
  const all = [...steps];
  for (const step of all) {
    const bodies = step.kind === 'branch' ? step.arms : 'body' in step ? [step] : [];
    for (const { body } of bodies) for (const inner of body) all.push(inner);
  }
  return all;
}
