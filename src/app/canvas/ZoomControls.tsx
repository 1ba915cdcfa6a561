import { useReactFlow } from '@xyflow/react';
import { Maximize, Minus, Plus, WandSparkles } from 'lucide-react';
import { Button } from '../design/Button';
import { useWords } from '../language/useWords';
import { canvasWords } from './words';

export function ZoomControls({ onFit, onTidy }: { onFit(): void; onTidy?(): void }) {
  const t = useWords(canvasWords);
  const flow = useReactFlow();
  return (
    <div className="floating zoom-controls">
      {onTidy && <Button icon={WandSparkles} label={t('tidy')} onClick={onTidy} />}
      <Button icon={Minus} label={t('zoomOut')} onClick={() => flow.zoomOut({ duration: 150 })} />
      <Button icon={Plus} label={t('zoomIn')} onClick={() => flow.zoomIn({ duration: 150 })} />
      <Button icon={Maximize} label={t('fit')} onClick={onFit} />
    </div>
  );
}
