import './runs.css';
import { useState } from 'react';
import { Segments } from '../design/Segments';
import { useWords } from '../language/useWords';
import { useOpenProject } from '../project/projectStore';
import { useAnswer } from '../project/useAnswer';
import { FailureList } from './FailureList';
import { RunCanvas } from './RunCanvas';
import { RunHeading } from './RunHeading';
import { RunList } from './RunList';
import { useRuns } from './runsStore';
import { Timeline } from './Timeline';
import { runsWords } from './words';

export function RunsView() {
  const t = useWords(runsWords);
  const { failures } = useOpenProject().summary;
  const { chosen, kind, depth } = useRuns();
  const [list, setList] = useState<'failures' | 'all'>(failures > 0 ? 'failures' : 'all');
  const answer = useAnswer('runScene', chosen, kind, depth);
  const List = list === 'all' ? RunList : FailureList;

  return (
    <div className="split">
      <aside className="side-panel" aria-label={t('title')}>
        <header>
          <h1>{t('title')}</h1>
          <p className="soft">{t('inUtc')}</p>
        </header>
        <Segments
          label={t('title')}
          value={list}
          onChange={setList}
          options={[
            { value: 'failures', label: t('failures', { count: failures }) },
            { value: 'all', label: t('allRuns') },
          ]}
        />
        <List current={answer?.run.id} />
      </aside>
      {answer && (
        <div className="run">
          <RunHeading run={answer.run} />
          <RunCanvas answer={answer} />
          {answer.lanes.length > 0 && <Timeline lanes={answer.lanes} current={answer.run.id} />}
        </div>
      )}
    </div>
  );
}
