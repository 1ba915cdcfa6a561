import { Plus } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../design/Button';
import { Page } from '../design/Page';
import { Segments } from '../design/Segments';
import { detailsWords } from '../details/words';
import { useWords } from '../language/useWords';
import { useOpenProject } from '../project/projectStore';
import { useAnswer } from '../project/useAnswer';
import { AddEdgeDialog } from './AddEdgeDialog';
import { CorrectionTable } from './CorrectionTable';
import { GuessTable } from './GuessTable';
import { TagTable } from './TagTable';
import { reviewWords } from './words';

export function ReviewView() {
  const t = useWords(reviewWords);
  const details = useWords(detailsWords);
  const [tab, setTab] = useState<'guesses' | 'corrections' | 'tags'>('guesses');
  const [adding, setAdding] = useState(false);
  const corrections = useOpenProject().choices.settings.corrections ?? [];
  const guesses = useAnswer('guesses');
  const orphans = useAnswer('orphans') ?? [];
  const addButton = (
    <Button icon={Plus} onClick={() => setAdding(true)}>
      {details('addEdge')}
    </Button>
  );

  return (
    <Page title={t('title')} hint={t(`${tab}Hint`)} actions={addButton}>
      <Segments
        label={t('title')}
        value={tab}
        onChange={setTab}
        options={[
          { value: 'guesses', label: t('guesses', { count: guesses?.total ?? 0 }) },
          {
            value: 'corrections',
            label: t(orphans.length > 0 ? 'correctionsAndOrphans' : 'corrections', {
              count: corrections.length,
              orphans: orphans.length,
            }),
          },
          { value: 'tags', label: t('tags') },
        ]}
      />
      {tab === 'guesses' && guesses && <GuessTable guesses={guesses.items} />}
      {tab === 'corrections' && <CorrectionTable corrections={corrections} orphans={orphans} />}
      {tab === 'tags' && <TagTable />}
      {adding && <AddEdgeDialog onClose={() => setAdding(false)} />}
    </Page>
  );
}
