import { Expand } from 'lucide-react';
import { Canvas } from '../canvas/Canvas';
import { Legend } from '../canvas/Legend';
import type { Marks } from '../canvas/scene';
import { Button } from '../design/Button';
import { useWords } from '../language/useWords';
import { useAnswer } from '../project/useAnswer';
import { changesWords } from './words';

export const CHANGE_TONES = { added: 'good', removed: 'danger', changed: 'manual' } as const;

/** Every change, or those of one table. */
export function ChangesCanvas({ table, onTable }: { table?: string; onTable(table?: string): void }) {
  const t = useWords(changesWords);
  const answer = useAnswer('changesScene', table);
  if (!answer) return <div className="canvas" />;
  const { scene, marks, breaking } = answer;
  const kinds = Object.keys(CHANGE_TONES) as (keyof typeof CHANGE_TONES)[];

  // Each changed card says so in words as well as in colour.
  const flags: Marks['flags'] = new Map();
  for (const { id } of scene.cards) {
    const kind = kinds.find((each) => each === marks.marked.get(id));
    if (kind) flags.set(id, { text: t(kind), tone: CHANGE_TONES[kind] });
  }
  for (const id of breaking) flags.set(id, { text: t('breaking'), tone: 'danger' });

  return (
    <Canvas
      name={`changes ${answer.table ?? ''}`}
      scene={scene}
      marks={{ ...marks, flags }}
      actions={{ onCard: ({ id }) => flags.has(id) && onTable(id) }}
    >
      {table !== undefined && (
        <div className="floating canvas-toolbar">
          <Button look="quiet" icon={Expand} onClick={() => onTable(undefined)}>
            {t('all')}
          </Button>
        </div>
      )}
      <Legend
        tones={[
          ...kinds.map((kind) => ({ tone: CHANGE_TONES[kind], label: t(kind) })),
          { tone: 'downstream', label: t('affected') },
        ]}
      />
    </Canvas>
  );
}
