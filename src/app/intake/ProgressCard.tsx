import { Button } from '../design/Button';
import { useWords } from '../language/useWords';
import { commonWords } from '../language/words';
import { cancelCommand } from '../project/command';
import { useProject } from '../project/projectStore';
import { intakeWords } from './words';

export function ProgressCard() {
  const t = useWords(intakeWords);
  const common = useWords(commonWords);
  const progress = useProject((state) => state.progress);
  if (!progress) return null;
  const { stage, done, total, path } = progress;
  const isCounted = stage !== 'resolving' && total > 0;

  return (
    <section className="progress-card stack" aria-label={t('progress')}>
      <div className="line">
        <h2>{t(stage)}</h2>
        {isCounted && <span className="soft">{t('filesDone', { done, total })}</span>}
        <span className="pushed">
          <Button onClick={cancelCommand}>{common('cancel')}</Button>
        </span>
      </div>
      <progress aria-label={t(stage)} max={total || 1} value={isCounted ? done : undefined} />
      <code className="soft clipped">{path ?? '\u00a0'}</code>
    </section>
  );
}
