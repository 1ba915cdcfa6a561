import { useMemo } from 'react';
import { tablePlace } from '../../graph/place';
import { Canvas } from '../canvas/Canvas';
import type { CanvasActions } from '../canvas/canvasContext';
import { Segments } from '../design/Segments';
import { jumpToPlace } from '../explorer/select';
import { useWords } from '../language/useWords';
import type { Answer } from '../worker/questions';
import { showRun, useRuns } from './runsStore';
import { RUN_CARD } from './sceneOfRuns';
import { TONES } from './tones';
import { useRunFlags } from './useRunFlags';
import { runsWords } from './words';

const DEPTHS = [1, 2, 3, 5, 10, 25];

const actions: CanvasActions = {
  onCard: ({ id, kind }) => (kind === 'job' ? showRun(id.slice(RUN_CARD.length)) : jumpToPlace(tablePlace(id))),
};

/** The impact or the lineage of one run. */
export function RunCanvas({ answer }: { answer: NonNullable<Answer<'runScene'>> }) {
  const t = useWords(runsWords);
  const { kind, depth } = useRuns();
  const { name, scene, marked, drawn, total } = answer;
  const [failed, unfinished] = [t('failed'), t('unfinished')];
  const ownMarks = useMemo(() => {
    const texts = { failed, unfinished };
    const flags = drawn.flatMap(({ id, status }) =>
      status === 'succeeded' ? [] : [[RUN_CARD + id, { text: texts[status], tone: TONES[status] }] as const],
    );
    return { marked, flags: new Map(flags) };
  }, [marked, drawn, failed, unfinished]);

  return (
    <Canvas name={`run ${name}`} scene={scene} marks={useRunFlags(ownMarks)} actions={actions}>
      <div className="floating canvas-toolbar">
        <Segments
          label={t('overview')}
          value={kind}
          onChange={(next) => useRuns.setState({ kind: next })}
          options={[
            { value: 'impact', label: t('impact') },
            { value: 'lineage', label: t('lineage') },
          ]}
        />
        <select
          className="input"
          aria-label={t('depth')}
          value={depth}
          onChange={({ target }) => useRuns.setState({ depth: Number(target.value) })}
        >
          {DEPTHS.map((count) => (
            <option key={count} value={count}>
              {t('depthOption', { count })}
            </option>
          ))}
        </select>
        {total > drawn.length && <span className="item soft">{t('tooMany', { shown: drawn.length, total })}</span>}
      </div>
    </Canvas>
  );
}
