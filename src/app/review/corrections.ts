import type { Place } from '../../graph/place';
import type { Anchor, Annotation, Correction, EdgeCorrection } from '../../model/correction';
import { changeSettings } from '../project/choices';
import { ask } from '../project/connection';
import { whileWorking } from '../shell/status';

export function placeOfAnchor({ dataset, column }: Anchor): Place {
  return { dataset, column: column ?? null };
}

function changeCorrections(change: (present: Correction[]) => Correction[]): Promise<void> {
  return changeSettings(({ corrections = [] }) => ({ corrections: change(corrections) }));
}

export function correct(kind: EdgeCorrection['kind'] | 'merge', from: Place, to: Place): Promise<void> {
  return whileWorking(async () => {
    const [fromAnchor, toAnchor] = (await ask('anchors', [from, to])) as [Anchor, Anchor];
    await changeCorrections((present) => [...present, { kind, from: fromAnchor, to: toAnchor }]);
  });
}

/** A place has one note, one owner, and each tag once. */
function isSame(correction: Correction, place: Place, { kind, text }: Pick<Annotation, 'kind' | 'text'>): boolean {
  if (!('on' in correction) || correction.kind !== kind || (kind === 'tag' && correction.text !== text)) return false;
  return correction.on.dataset === place.dataset && (correction.on.column ?? null) === place.column;
}

export function annotate(place: Place, annotation: Omit<Annotation, 'on'>): Promise<void> {
  return whileWorking(async () => {
    const [on] = (await ask('anchors', [place])) as [Anchor];
    await changeCorrections((present) => [
      ...present.filter((correction) => !isSame(correction, place, annotation)),
      ...(annotation.text ? [{ ...annotation, on }] : []),
    ]);
  });
}

export function untag(place: Place, text: string): Promise<void> {
  return changeCorrections((present) =>
    present.filter((correction) => !isSame(correction, place, { kind: 'tag', text })),
  );
}

export function withdraw(withdrawn: Correction): Promise<void> {
  const key = JSON.stringify(withdrawn);
  return changeCorrections((present) => present.filter((correction) => JSON.stringify(correction) !== key));
}
