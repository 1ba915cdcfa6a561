import type { Seen } from '../../model/runs';
import { Badge } from '../design/Badge';
import { useWords } from '../language/useWords';
import { runsWords } from './words';

const SEEN_TONES = { code: 'neutral', run: 'accent', both: 'good' } as const;

export function SeenBadge({ seen }: { seen: Seen }) {
  const t = useWords(runsWords);
  return <Badge tone={SEEN_TONES[seen]}>{t(seen)}</Badge>;
}
