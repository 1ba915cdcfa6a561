import { ChevronRight } from 'lucide-react';
import { useMemo } from 'react';
import { create } from 'zustand';
import type { Grouping } from '../../graph/overview';
import { tablePlace } from '../../graph/place';
import { Canvas } from '../canvas/Canvas';
import type { CanvasActions } from '../canvas/canvasContext';
import { Button } from '../design/Button';
import { Segments } from '../design/Segments';
import { SMALL_PROJECT } from '../explorer/exploration';
import { jumpToPlace, showTables } from '../explorer/select';
import { say, useWords } from '../language/useWords';
import { notify } from '../notices/noticeStore';
import { useProject } from '../project/projectStore';
import { useAnswer } from '../project/useAnswer';
import { usePreferences } from '../shell/preferences';
import { type GroupChoice, type Members, REST, shortTitle } from './groups';
import { overviewWords } from './words';

const GROUPINGS: Grouping[] = ['schema', 'layer', 'folder'];

function titleOf({ grouping, group }: GroupChoice): string {
  return group === REST ? say(overviewWords.rest) : shortTitle(group) || say(overviewWords[`${grouping}None`]);
}

interface Drilling {
  path: GroupChoice[];
  grouping?: Grouping;
}

/** Outside the view, so that Back from a group's tables returns to the level that it was on. */
const useDrilling = create<Drilling>(() => ({ path: [] }));
const setWanted = (next: Drilling) => useDrilling.setState(next, true);
useProject.subscribe(({ opening }, before) => opening !== before.opening && setWanted({ path: [] }));

export function OverviewView() {
  const t = useWords(overviewWords);
  const language = usePreferences((preferences) => preferences.language);
  const wanted = useDrilling();
  const answer = useAnswer('overviewScene', wanted.path, wanted.grouping);

  // Some titles are in the user's language.
  const scene = useMemo(() => {
    if (!answer) return undefined;
    const { grouping, scene } = answer;
    return {
      ...scene,
      cards: scene.cards.map((card) => ({ ...card, title: titleOf({ grouping, group: card.title }) })),
    };
  }, [answer, language]);
  if (!answer || !scene) return <div className="canvas" />;
  const { path, grouping, members, omittedWires } = answer;
  const name = `overview ${JSON.stringify([path, grouping])}`;

  const actions: CanvasActions = {
    onCard({ id, count = 0 }) {
      const { group, tables } = members.get(id) as Members;
      const canSplit = count > SMALL_PROJECT && (members.size > 1 || wanted.grouping !== undefined);
      if (canSplit) return setWanted({ path: [...path, { grouping, group }] });
      showTables(tables, `${name} ${group}`);
      if (tables.length < count) notify(t('bestConnected', { shown: tables.length, count }), 'warning');
    },
    onRow: ({ id }, row) => jumpToPlace(tablePlace(members.get(id)?.leading.get(row) ?? '')),
  };

  return (
    <Canvas name={name} scene={scene} actions={actions}>
      <div className="floating canvas-toolbar">
        <Segments
          label={t('groupBy')}
          value={grouping}
          onChange={(next) => setWanted({ path, grouping: next })}
          options={GROUPINGS.map((value) => ({ value, label: t(value) }))}
        />
        <hr />
        <Button look="quiet" onClick={() => setWanted({ path: [], grouping: path[0]?.grouping ?? grouping })}>
          {t('wholeProject')}
        </Button>
        {path.map((step, index) => (
          <Button
            key={JSON.stringify(path.slice(0, index + 1))}
            look="quiet"
            icon={ChevronRight}
            onClick={() => setWanted({ path: path.slice(0, index + 1) })}
          >
            {titleOf(step)}
          </Button>
        ))}
      </div>
      <p className="floating legend">
        {t('hint')} {omittedWires > 0 && t('omitted', { count: omittedWires })}
      </p>
    </Canvas>
  );
}
