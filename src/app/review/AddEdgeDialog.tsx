import { ArrowUpDown } from 'lucide-react';
import { useState } from 'react';
import type { Place } from '../../graph/place';
import { Button } from '../design/Button';
import { Dialog } from '../design/Dialog';
import { detailsWords } from '../details/words';
import { restage } from '../explorer/explorerStore';
import { useWords } from '../language/useWords';
import { PlaceField } from '../search/PlaceField';
import { correct } from './corrections';
import { reviewWords } from './words';

async function addEdge(from: Place, to: Place): Promise<void> {
  await correct('add', from, to);
  await restage({ kind: 'grow' }, { kind: 'hold' });
}

export function AddEdgeDialog({ to: initial, onClose }: { to?: Place; onClose(): void }) {
  const t = useWords(reviewWords);
  const details = useWords(detailsWords);
  const [{ from, to }, setEnds] = useState<{ from?: Place; to?: Place }>({ to: initial });
  const isMismatched = from?.column === null && Boolean(to?.column);

  return (
    <Dialog
      title={details('addEdge')}
      action={t('add')}
      ready={Boolean(from && to) && !isMismatched}
      onSubmit={() => from && to && addEdge(from, to)}
      onClose={onClose}
    >
      <PlaceField label={t('from')} value={from} onChange={(place) => setEnds({ from: place, to })} />
      <PlaceField label={t('to')} value={to} onChange={(place) => setEnds({ from, to: place })} />
      <div className="line">
        <Button icon={ArrowUpDown} onClick={() => setEnds({ from: to, to: from })}>
          {t('swap')}
        </Button>
        {isMismatched && <p role="alert">{t('mismatched')}</p>}
      </div>
    </Dialog>
  );
}
