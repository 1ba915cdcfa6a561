import './explorer.css';
import { FileSearch } from 'lucide-react';
import { Canvas } from '../canvas/Canvas';
import { Legend } from '../canvas/Legend';
import { Button } from '../design/Button';
import { EmptyState } from '../design/EmptyState';
import { Segments } from '../design/Segments';
import { Details } from '../details/Details';
import { useWords } from '../language/useWords';
import { commonWords } from '../language/words';
import { setRoute } from '../navigation/routeStore';
import { useOpenProject } from '../project/projectStore';
import { useRunFlags } from '../runs/useRunFlags';
import { TableList } from '../tables/TableList';
import { explorerActions } from './explorerActions';
import { useExplorer } from './explorerStore';
import { Toolbar } from './Toolbar';
import { explorerWords } from './words';

export function LineageView() {
  const t = useWords(explorerWords);
  const { summary } = useOpenProject();
  const panel = useExplorer((state) => state.panel);
  const panelsHidden = useExplorer((state) => state.panelsHidden);

  if (summary.tables === 0) {
    return (
      <EmptyState icon={FileSearch} title={t('noTables')} hint={t('noTablesHint')}>
        <Button onClick={() => setRoute({ view: summary.errors > 0 ? 'problems' : 'files' })}>{t('seeWhy')}</Button>
      </EmptyState>
    );
  }
  return (
    <div className="explorer" data-panel={panelsHidden ? 'none' : panel}>
      <div className="explorer-tabs">
        <Segments
          label={t('panel')}
          value={panel}
          onChange={(next) => useExplorer.setState({ panel: next })}
          options={[
            { value: 'tables', label: t('tables', { count: summary.tables }) },
            { value: 'details', label: t('details') },
          ]}
        />
      </div>
      <aside className="side-panel explorer-tables" aria-label={t('tables', { count: summary.tables })}>
        <TableList />
      </aside>
      <aside className="explorer-details" aria-label={t('details')}>
        <Details />
      </aside>
      <LineageCanvas />
    </div>
  );
}

function LineageCanvas() {
  const t = useWords(commonWords);
  const { scene, marks, camera, focus } = useExplorer();
  const flagged = useRunFlags(marks);
  if (!scene) return <div className="canvas" />;
  return (
    <Canvas name={focus} scene={scene} marks={flagged} camera={camera} actions={explorerActions}>
      <Toolbar />
      <Legend
        tones={[
          { tone: 'upstream', label: t('upstream') },
          { tone: 'downstream', label: t('downstream') },
        ]}
        styles={['direct', 'indirect', 'guessed', 'manual']}
      />
    </Canvas>
  );
}
