import { useState } from 'react';
import { type Place, tablePlace } from '../../graph/place';
import { Dialog } from '../design/Dialog';
import { jumpTo } from '../explorer/select';
import { useWords } from '../language/useWords';
import { PlaceField } from '../search/PlaceField';
import { detailsWords } from './words';

export function PathsDialog({ from, onClose }: { from: string; onClose(): void }) {
  const t = useWords(detailsWords);
  const [other, setOther] = useState<Place>();
  return (
    <Dialog
      title={t('findPaths')}
      action={t('showPaths')}
      ready={other !== undefined}
      onSubmit={() => other && jumpTo({ kind: 'paths', place: tablePlace(from), other: other.dataset })}
      onClose={onClose}
    >
      <PlaceField label={t('between', { name: from })} tablesOnly value={other} onChange={setOther} />
    </Dialog>
  );
}
