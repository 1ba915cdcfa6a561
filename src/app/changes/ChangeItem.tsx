import { whereIs } from '../../export/reports/impactReports';
import type { Change } from '../../graph/diff/change';
import { placeName } from '../../graph/place';
import { Badge } from '../design/Badge';
import { PlaceName } from '../details/PlaceName';
import { useWords } from '../language/useWords';
import { CHANGE_TONES } from './ChangesCanvas';
import { changesWords } from './words';

export function ChangeItem({ change, isCurrent, onClick }: { change: Change; isCurrent: boolean; onClick(): void }) {
  const t = useWords(changesWords);
  const { kind, subject, place, from, before, after, breaking = [] } = change;
  const detail =
    breaking.length > 0
      ? t('stillRead', { where: breaking.map(whereIs).join(', ') })
      : [before, after].filter(Boolean).join(' → ');
  return (
    <button type="button" className="item change-item" aria-current={isCurrent} title={detail} onClick={onClick}>
      <span className="line">
        <Badge tone={CHANGE_TONES[kind]}>{t(kind)}</Badge>
        <PlaceName place={place} />
        {breaking.length > 0 && <Badge tone="danger">{t('breaking')}</Badge>}
      </span>
      <small className="soft clipped">{t(subject, { from: from ? placeName(from) : '' })}</small>
      <small className="clipped">{detail}</small>
    </button>
  );
}
