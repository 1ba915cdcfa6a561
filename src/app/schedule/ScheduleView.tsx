import { CircleCheck } from 'lucide-react';
import { useState } from 'react';
import { tablePlace } from '../../graph/place';
import type { TaskName } from '../../graph/schedule/scheduleReport';
import { Badge } from '../design/Badge';
import { DataTable, type TableColumn } from '../design/DataTable';
import { EmptyState } from '../design/EmptyState';
import { Page } from '../design/Page';
import { Segments } from '../design/Segments';
import { PlaceLink } from '../details/PlaceLink';
import { useWords } from '../language/useWords';
import { useAnswer } from '../project/useAnswer';
import { openSource } from '../source/sourceStore';
import { scheduleWords } from './words';

function taskColumn<Key extends string>(title: string, key: Key): TableColumn<Record<Key, TaskName>> {
  return {
    title,
    value: (row) => [row[key].name, row[key].workflow].filter(Boolean).join(' · '),
    cell(row) {
      const { name, workflow, file, line } = row[key];
      return (
        <>
          <button type="button" className="link" onClick={() => openSource({ file, line })}>
            {name}
          </button>{' '}
          <small className="soft">{workflow}</small>
        </>
      );
    },
  };
}

export function ScheduleView() {
  const t = useWords(scheduleWords);
  const [tab, setTab] = useState<'missing' | 'unjustified'>('missing');
  const report = useAnswer('schedule');
  if (!report) return null;
  const { tasks, missing, unjustified } = report;

  return (
    <Page title={t('title')} hint={t(`${tab}Hint`)}>
      <Segments
        label={t('title')}
        value={tab}
        onChange={setTab}
        options={[
          { value: 'missing', label: t('missing', { count: missing.length }) },
          { value: 'unjustified', label: t('unjustified', { count: unjustified.length }) },
        ]}
      />
      {report[tab].length === 0 && (
        <EmptyState icon={CircleCheck} title={t('none')} hint={t('compared', { count: tasks })} />
      )}
      {tab === 'missing' && missing.length > 0 && (
        <DataTable
          label={t('missing', { count: missing.length })}
          rows={missing}
          columns={[
            taskColumn(t('task'), 'task'),
            {
              title: t('reads'),
              value: ({ datasets }) => datasets.join(', '),
              cell: ({ datasets: [first = '', ...others] }) => (
                <span className="line">
                  <PlaceLink place={tablePlace(first)} />
                  {others.length > 0 && <Badge>+{others.length}</Badge>}
                </span>
              ),
            },
            taskColumn(t('writer'), 'writer'),
            { title: t('effect'), width: 270, value: ({ reversed }) => t(reversed ? 'reversed' : 'race') },
          ]}
        />
      )}
      {tab === 'unjustified' && unjustified.length > 0 && (
        <DataTable
          label={t('unjustified', { count: unjustified.length })}
          rows={unjustified}
          columns={[
            taskColumn(t('task'), 'task'),
            taskColumn(t('waitsFor'), 'waitsFor'),
            { title: t('instead'), value: ({ instead }) => instead.map(({ name }) => name).join(', ') },
          ]}
        />
      )}
    </Page>
  );
}
