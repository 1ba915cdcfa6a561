import { type ReactNode, useMemo } from 'react';
import type { Reason } from '../../model/lineage';
import { useExplain, useWords } from '../language/useWords';
import { CodeView } from '../source/CodeView';
import { ConfidenceBadge } from './LinkBadges';
import { detailsWords } from './words';

interface Props {
  confidence: number;
  reason?: Reason;
  condition?: string;
  /** The SQL that a dynamic statement was found to run. */
  built?: string;
  /** The source, as written. */
  children: ReactNode;
}

/** What surrounds a job's source: why it is a guess, when it runs, and what its strings come to. */
export function Circumstances({ confidence, reason, condition, built, children }: Props) {
  const t = useWords(detailsWords);
  const explain = useExplain();
  const code = useMemo(() => built && { text: built.replace(/\r\n?/g, '\n'), firstLine: 1 }, [built]);
  return (
    <div className="circumstances">
      {confidence < 1 && (
        <p>
          <ConfidenceBadge confidence={confidence} /> {reason && explain(reason)}
        </p>
      )}
      {condition && (
        <p>
          <span className="caption">{t('runsWhen')}</span> <code>{condition}</code>
        </p>
      )}
      {children}
      {code && <h2 className="caption">{t('built')}</h2>}
      {code && <CodeView code={code} label={t('built')} />}
    </div>
  );
}
