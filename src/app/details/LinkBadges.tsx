import { canvasWords } from '../canvas/words';
import { Badge } from '../design/Badge';
import { useWords } from '../language/useWords';
import { commonWords, subtypeWords } from '../language/words';
import type { Neighbour } from './detailsAnswers';

export function ConfidenceBadge({ confidence }: { confidence: number }) {
  const t = useWords(commonWords);
  return confidence < 1 && <Badge tone="warning">{t('sure', { percent: Math.round(confidence * 100) })}</Badge>;
}

/** How two places are joined, where that is anything but a plain and certain copy. */
export function LinkBadges({ style, subtype, confidence }: Omit<Neighbour, 'place'>) {
  const subtypeName = useWords(subtypeWords);
  const t = useWords(canvasWords);
  return (
    <>
      {style === 'manual' ? (
        <Badge tone="manual">{t('manual')}</Badge>
      ) : (
        subtype && subtype !== 'IDENTITY' && <Badge>{subtypeName(subtype)}</Badge>
      )}
      <ConfidenceBadge confidence={confidence} />
    </>
  );
}
