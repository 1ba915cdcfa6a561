import { ChevronDown, ChevronRight, Eye, EyeOff, FileCode2, FileSearch, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Badge } from '../design/Badge';
import { Button } from '../design/Button';
import { DataTable } from '../design/DataTable';
import { Dialog } from '../design/Dialog';
import { EmptyState } from '../design/EmptyState';
import { useExplain, useWords } from '../language/useWords';
import { commonWords } from '../language/words';
import { command } from '../project/command';
import { useOpenProject } from '../project/projectStore';
import { openSource } from '../source/sourceStore';
import { DialectSelect } from './DialectSelect';
import { exclude, include, isPatternUnder } from './fileSettings';
import type { FileRow } from './fileTree';
import { filesWords } from './words';

interface Props {
  rows: FileRow[];
  onToggle(folder: string): void;
}

const INDENT = 20;

export function FileTable({ rows, onToggle }: Props) {
  const t = useWords(filesWords);
  const common = useWords(commonWords);
  const explain = useExplain();
  const { choices, origin } = useOpenProject();
  const [removing, setRemoving] = useState<string>();

  const opener = ({ path, name, depth, files, open }: FileRow) => (
    <button
      type="button"
      className="place-link line"
      title={path}
      style={{ paddingLeft: depth * INDENT }}
      aria-expanded={open}
      onClick={() => (files ? onToggle(path) : openSource({ file: path }))}
    >
      {files ? open ? <ChevronDown /> : <ChevronRight /> : <FileCode2 className="soft" />}
      <span className="clipped">{name}</span>
    </button>
  );
  const state = ({ path, files, format, skipped, excluded, errors }: FileRow) => (
    <span className="line">
      {excluded && <Badge>{t('excluded')}</Badge>}
      {skipped && <Badge>{t('wasSkipped')}</Badge>}
      <span className="soft two-lines">
        {files ? t('fileCount', { count: files }) : skipped ? explain(skipped) : format}
      </span>
      {choices.edits.has(path) && <Badge tone="warning">{t('edited')}</Badge>}
      {errors > 0 && <Badge tone="danger">{t('errors', { count: errors })}</Badge>}
    </span>
  );
  const actions = ({ path, excluded }: FileRow) => (
    <span className="line file-actions">
      {excluded ? (
        <Button
          icon={Eye}
          label={t('include', { path })}
          disabled={!choices.settings.ignore?.some((pattern) => isPatternUnder(pattern, path))}
          onClick={() => include(path)}
        />
      ) : (
        <Button icon={EyeOff} label={t('exclude', { path })} onClick={() => exclude(path)} />
      )}
      {origin !== 'server' && <Button icon={Trash2} label={t('remove', { path })} onClick={() => setRemoving(path)} />}
    </span>
  );

  if (rows.length === 0) return <EmptyState icon={FileSearch} title={t('noFiles')} />;
  return (
    <>
      <DataTable
        label={t('title')}
        rows={rows}
        columns={[
          { title: t('name'), cell: opener },
          { title: t('readAs'), width: '32%', cell: state },
          {
            title: t('dialect'),
            width: 200,
            cell: ({ path, dialect, skipped, excluded }) =>
              !skipped && !excluded && <DialectSelect path={path} inUse={dialect} />,
          },
          { title: common('actions'), width: 90, cell: (row) => origin !== 'document' && actions(row) },
        ]}
      />
      {removing !== undefined && (
        <Dialog
          title={t('remove', { path: removing })}
          action={t('removeAction')}
          onSubmit={() => command((bench) => bench.remove(removing))}
          onClose={() => setRemoving(undefined)}
        >
          <p>{t('removeWarning')}</p>
        </Dialog>
      )}
    </>
  );
}
