import './files.css';
import { Download, FolderPlus } from 'lucide-react';
import { useState } from 'react';
import { SETTINGS_FILE } from '../../model/settings';
import { Button } from '../design/Button';
import { FilterInput } from '../design/FilterInput';
import { Page } from '../design/Page';
import { Segments } from '../design/Segments';
import { download } from '../exporting/download';
import { browse } from '../intake/FileInput';
import { useWords } from '../language/useWords';
import { ask } from '../project/connection';
import { useOpenProject } from '../project/projectStore';
import { useAnswer } from '../project/useAnswer';
import { projectWords } from '../project/words';
import { DialectSelect } from './DialectSelect';
import { FileTable } from './FileTable';
import { VariableTable } from './VariableTable';
import { filesWords } from './words';

export function FilesView() {
  const t = useWords(filesWords);
  const project = useWords(projectWords);
  const { origin } = useOpenProject();
  const [tab, setTab] = useState<'files' | 'skipped' | 'variables'>('files');
  const [filter, setFilter] = useState('');
  const [toggled, setToggled] = useState<string[]>([]);
  const list = useAnswer('fileList', { filter, toggled, onlySkipped: tab === 'skipped' });
  const placeholders = useAnswer('placeholders') ?? [];
  const actions = (
    <>
      {origin === 'files' && (
        <Button icon={FolderPlus} onClick={() => browse('folder-input')}>
          {project('addFolder')}
        </Button>
      )}
      <Button
        icon={Download}
        title={t('settingsHint')}
        onClick={() => download(SETTINGS_FILE, () => ask('settingsFile'))}
      >
        {t('saveSettings')}
      </Button>
    </>
  );

  return (
    <Page title={t('title')} hint={t(origin === 'document' ? 'documentHint' : `${tab}Hint`)} actions={actions}>
      <div className="line files-controls">
        <Segments
          label={t('title')}
          value={tab}
          onChange={setTab}
          options={[
            { value: 'files', label: t('files', { count: list?.total ?? 0 }) },
            { value: 'skipped', label: t('skipped', { count: list?.skipped ?? 0 }) },
            { value: 'variables', label: t('variables', { count: placeholders.length }) },
          ]}
        />
        {tab !== 'variables' && <FilterInput label={t('filter')} value={filter} onChange={setFilter} />}
        <span className="soft pushed">{t('projectDialect')}</span>
        <DialectSelect />
      </div>
      {tab === 'variables' && <VariableTable placeholders={placeholders} />}
      {tab !== 'variables' && list && (
        <FileTable
          rows={list.rows}
          onToggle={(path) =>
            setToggled(toggled.includes(path) ? toggled.filter((other) => other !== path) : [...toggled, path])
          }
        />
      )}
    </Page>
  );
}
