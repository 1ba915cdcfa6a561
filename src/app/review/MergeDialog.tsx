import { useState } from 'react';
import type { Place } from '../../graph/place';
import { Dialog } from '../design/Dialog';
import { detailsWords } from '../details/words';
import { jumpToPlace } from '../explorer/select';
import { useWords } from '../language/useWords';
import { PlaceField } from '../search/PlaceField';
import { correct } from './corrections';
import { reviewWords } from './words';

async function merge(from: Place, to: Place): Promise<void> {
  await correct('merge', from, to);
  jumpToPlace(to);
}

export function MergeDialog({ from, onClose }: { from: Place; onClose(): void }) {
  const t = useWords(reviewWords);
  const details = useWords(detailsWords);
  const [to, setTo] = useState<Place>();
  return (
    <Dialog
      title={details('merge')}
      action={t('mergeAction')}
      ready={to !== undefined && to.dataset !== from.dataset}
      onSubmit={() => to && merge(from, to)}
      onClose={onClose}
    >
      <PlaceField label={t('anotherName', { name: from.dataset })} tablesOnly value={to} onChange={setTo} />
    </Dialog>
  );
}
