import { Check, X } from 'lucide-react';
import type { Place } from '../../graph/place';
import { Button } from '../design/Button';
import { useWords } from '../language/useWords';
import { correct } from './corrections';
import { reviewWords } from './words';

export function Verdict({ from, to, isGuess }: { from: Place; to: Place; isGuess: boolean }) {
  const t = useWords(reviewWords);
  return (
    <span className="line">
      {isGuess && (
        <Button icon={Check} onClick={() => correct('confirm', from, to)}>
          {t('confirmAction')}
        </Button>
      )}
      <Button icon={X} onClick={() => correct('reject', from, to)}>
        {t('rejectAction')}
      </Button>
    </span>
  );
}
