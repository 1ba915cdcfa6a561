import './changes.css';
import { Camera, CircleCheck, Copy, FileJson, FolderOpen, GitCompareArrows, X } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../design/Button';
import { EmptyState } from '../design/EmptyState';
import { VirtualList } from '../design/VirtualList';
import { copy } from '../exporting/download';
import { browse, FileInput } from '../intake/FileInput';
import type { PickedFile } from '../intake/pickedFile';
import { sendFiles } from '../intake/sendFiles';
import { nameOf } from '../intake/takeIn';
import { useWords } from '../language/useWords';
import { commonWords } from '../language/words';
import { command } from '../project/command';
import { ask } from '../project/connection';
import { useOpenProject } from '../project/projectStore';
import { useAnswer } from '../project/useAnswer';
import { ChangeItem } from './ChangeItem';
import { ChangesCanvas } from './ChangesCanvas';
import { changesWords } from './words';

function compareWith(files: PickedFile[]): Promise<void> {
  return command(async (bench, signal) => {
    await sendFiles(bench, files, signal);
    await bench.compareWithReceived(nameOf(files));
  });
}

export function ChangesView() {
  const t = useWords(changesWords);
  const { baseline } = useOpenProject().summary;
  if (baseline !== undefined) return <Comparison baseline={baseline} />;
  const fromNow = () =>
    command((bench) => bench.compareWithPresent(t('snapshot', { time: new Date().toTimeString().slice(0, 5) })));

  return (
    <EmptyState icon={GitCompareArrows} title={t('choose')} hint={t('chooseHint')}>
      <div className="line">
        <Button look="primary" icon={FolderOpen} onClick={() => browse('baseline-folder')}>
          {t('olderFolder')}
        </Button>
        <Button icon={FileJson} onClick={() => browse('baseline-file')}>
          {t('olderJson')}
        </Button>
        <Button icon={Camera} onClick={fromNow}>
          {t('fromNow')}
        </Button>
      </div>
      <FileInput id="baseline-folder" folder onFiles={compareWith} />
      <FileInput id="baseline-file" onFiles={compareWith} />
    </EmptyState>
  );
}

function Comparison({ baseline }: { baseline: string }) {
  const t = useWords(changesWords);
  const common = useWords(commonWords);
  const [table, setTable] = useState<string>();
  const changes = useAnswer('changes');
  if (!changes) return null;
  const { items, total, breaking, downstream } = changes;

  return (
    <div className="split">
      <aside className="side-panel" aria-label={t('title')}>
        <header className="stack">
          <div>
            <h1>{t('title')}</h1>
            <p className="soft clipped">{t('since', { name: baseline })}</p>
          </div>
          <p>{t('summary', { count: total, breaking, downstream })}</p>
          <div className="line">
            <Button icon={Copy} onClick={() => copy(() => ask('changesMarkdown'))}>
              {common('copyMarkdown')}
            </Button>
            <Button icon={X} onClick={() => command((bench) => bench.compareWithPresent())}>
              {t('stop')}
            </Button>
          </div>
        </header>
        <VirtualList label={t('title')} rows={items} rowHeight={62}>
          {(change) => (
            <ChangeItem
              change={change}
              isCurrent={change.place.dataset === table}
              onClick={() => setTable(change.place.dataset)}
            />
          )}
        </VirtualList>
      </aside>
      {total > 0 ? (
        <ChangesCanvas table={table} onTable={setTable} />
      ) : (
        <EmptyState icon={CircleCheck} title={t('same')} hint={t('sameHint')} />
      )}
    </div>
  );
}
