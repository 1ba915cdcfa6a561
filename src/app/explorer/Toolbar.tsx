import { Expand, Focus, PanelLeftClose, PanelLeftOpen, SlidersHorizontal } from 'lucide-react';
import { Badge } from '../design/Badge';
import { Button } from '../design/Button';
import { Popover } from '../design/Popover';
import { Segments } from '../design/Segments';
import { useWords } from '../language/useWords';
import { commonWords } from '../language/words';
import { useRoute } from '../navigation/routeStore';
import { useOpenProject } from '../project/projectStore';
import { MOST_CARDS } from './exploration';
import { restage, useExplorer } from './explorerStore';
import { SwitchesForm } from './SwitchesForm';
import { setSwitches } from './select';
import { explorerWords } from './words';

const DEPTHS = [1, 2, 3, 5];
/** Further than any picture reaches. */
const EVERY_HOP = MOST_CARDS;

export function Toolbar() {
  const t = useWords(explorerWords);
  const common = useWords(commonWords);
  const { tables } = useOpenProject().summary;
  const { switches, shown, panelsHidden } = useExplorer();
  const hasSelection = useRoute(({ selection }) => selection !== undefined);
  const { indirect, jobs, hideTemps, hideSchemas, minConfidence } = switches;
  const switchedOn = [indirect, jobs, hideTemps, hideSchemas?.length, minConfidence].filter(Boolean).length;
  const face = (
    <>
      {t('show')}
      {switchedOn > 0 && <Badge tone="accent">{switchedOn}</Badge>}
    </>
  );

  return (
    <div className="floating canvas-toolbar">
      <Button
        icon={panelsHidden ? PanelLeftOpen : PanelLeftClose}
        label={t(panelsHidden ? 'showPanels' : 'hidePanels')}
        onClick={() => useExplorer.setState({ panelsHidden: !panelsHidden })}
      />
      <Segments
        label={t('direction')}
        value={switches.direction}
        onChange={(direction) => setSwitches({ direction })}
        options={[
          { value: 'upstream', label: common('upstream') },
          { value: 'both', label: t('both') },
          { value: 'downstream', label: common('downstream') },
        ]}
      />
      <select
        className="input depth"
        aria-label={t('depth')}
        value={switches.hops}
        onChange={({ target }) => setSwitches({ hops: Number(target.value) })}
      >
        <option value={0}>{t('autoDepth')}</option>
        {DEPTHS.map((count) => (
          <option key={count} value={count}>
            {t('hops', { count })}
          </option>
        ))}
        <option value={EVERY_HOP}>{t('everyHop')}</option>
      </select>
      <Popover look="quiet" icon={SlidersHorizontal} face={face}>
        <SwitchesForm />
      </Popover>
      <hr />
      <Button
        look="quiet"
        icon={Focus}
        title={t('focusHint')}
        disabled={!hasSelection}
        onClick={() => restage({ kind: 'focus' }, { kind: 'fresh' })}
      >
        {t('focus')}
      </Button>
      {tables <= MOST_CARDS && (
        <Button
          look="quiet"
          icon={Expand}
          disabled={shown === 'all'}
          onClick={() => restage({ kind: 'set', stage: { shown: 'all', focus: '' } }, { kind: 'fresh', card: '' })}
        >
          {t('allTables')}
        </Button>
      )}
    </div>
  );
}
