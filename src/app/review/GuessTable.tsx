import { BadgeCheck } from 'lucide-react';
import { placeName } from '../../graph/place';
import { DataTable } from '../design/DataTable';
import { EmptyState } from '../design/EmptyState';
import { ConfidenceBadge } from '../details/LinkBadges';
import { useExplain, useWords } from '../language/useWords';
import { commonWords } from '../language/words';
import { SourceLink } from '../source/SourceLink';
import type { Answer } from '../worker/questions';
import { EdgeLink } from './EdgeLink';
import { Verdict } from './Verdict';
import { reviewWords } from './words';

export function GuessTable({ guesses }: { guesses: Answer<'guesses'>['items'] }) {
  const t = useWords(reviewWords);
  const common = useWords(commonWords);
  const explain = useExplain();
  if (guesses.length === 0) return <EmptyState icon={BadgeCheck} title={t('noGuesses')} hint={t('noGuessesHint')} />;
  return (
    <DataTable
      label={t('guesses', { count: guesses.length })}
      rows={guesses}
      rowHeight={52}
      columns={[
        {
          title: t('edge'),
          value: ({ from, to }) => `${placeName(from)} → ${placeName(to)}`,
          cell: ({ from, to }) => <EdgeLink from={from} to={to} />,
        },
        {
          title: t('confidence'),
          width: '19%',
          value: ({ confidence }) => confidence,
          cell: ({ confidence, job }) => (
            <>
              <ConfidenceBadge confidence={confidence} />
              <br />
              {job && <SourceLink file={job.file} line={job.line} />}
            </>
          ),
        },
        {
          title: t('why'),
          width: '28%',
          value: ({ reason }) => (reason ? explain(reason) : ''),
          cell: ({ reason }) => <span className="two-lines">{reason && explain(reason)}</span>,
        },
        { title: common('actions'), width: 214, cell: ({ from, to }) => <Verdict from={from} to={to} isGuess /> },
      ]}
    />
  );
}
