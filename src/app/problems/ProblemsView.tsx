import './problems.css';
import { CircleCheck, Download } from 'lucide-react';
import { useState } from 'react';
import type { Severity } from '../../model/lineage';
import { Badge, type Tone } from '../design/Badge';
import { Button } from '../design/Button';
import { DataTable } from '../design/DataTable';
import { EmptyState } from '../design/EmptyState';
import { Page } from '../design/Page';
import { download } from '../exporting/download';
import { useExplain, useWords } from '../language/useWords';
import { commonWords } from '../language/words';
import { ask } from '../project/connection';
import { useOpenProject } from '../project/projectStore';
import { useAnswer } from '../project/useAnswer';
import { usePreferences } from '../shell/preferences';
import { SourceLink } from '../source/SourceLink';
import { problemsWords } from './words';

const TONES: Record<Severity, Tone> = { error: 'danger', warning: 'warning', info: 'neutral' };

export function ProblemsView() {
  const t = useWords(problemsWords);
  const common = useWords(commonWords);
  const explain = useExplain();
  const { name } = useOpenProject();
  const [chosen, setChosen] = useState<string>();
  const groups = useAnswer('problemGroups');
  const current = groups?.find(({ code }) => code === chosen) ?? groups?.[0];
  if (!groups || !current) return groups && <EmptyState icon={CircleCheck} title={t('none')} hint={t('noneHint')} />;
  const save = (
    <Button
      icon={Download}
      onClick={() => download(`${name} problems.csv`, () => ask('problemsCsv', usePreferences.getState().language))}
    >
      {common('saveCsv')}
    </Button>
  );

  return (
    <Page title={t('title')} hint={t('hint')} actions={save}>
      <div className="problems">
        <ul aria-label={t('causes')}>
          {groups.map((group) => (
            <li key={group.code}>
              <button
                type="button"
                className="item"
                aria-current={group === current}
                onClick={() => setChosen(group.code)}
              >
                <span className="line">
                  <Badge tone={TONES[group.severity]}>{t(group.severity)}</Badge>
                  <span className="soft pushed">{group.count}</span>
                </span>
                {explain(group)}
              </button>
            </li>
          ))}
        </ul>
        <ProblemTable code={current.code} />
      </div>
    </Page>
  );
}

function ProblemTable({ code }: { code: string }) {
  const t = useWords(problemsWords);
  const common = useWords(commonWords);
  const explain = useExplain();
  return (
    <DataTable
      label={t('title')}
      rows={useAnswer('problemsOf', code) ?? []}
      columns={[
        {
          title: common('where'),
          width: '34%',
          value: ({ file, line }) => `${file}:${line}`,
          cell: ({ file, line, column }) => <SourceLink file={file} line={line} column={column} />,
        },
        { title: t('what'), value: explain, cell: (problem) => <span className="two-lines">{explain(problem)}</span> },
      ]}
    />
  );
}
