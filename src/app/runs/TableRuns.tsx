import './runs.css';
import { Badge } from '../design/Badge';
import { Section } from '../details/Section';
import { useWords } from '../language/useWords';
import { useAnswer } from '../project/useAnswer';
import { showRun } from './runsStore';
import { timeText } from './timeText';
import { TONES } from './tones';
import { runsWords } from './words';

/** In a table's details: why it is failed or stale, and its latest writes and reads. */
export function TableRuns({ id }: { id: string }) {
  const t = useWords(runsWords);
  const answer = useAnswer('tableRuns', id);
  if (!answer) return null;
  const { lane, state, cause } = answer;
  return (
    <>
      {state && cause && (
        <p className="details-note">
          <Badge tone={TONES[state]}>{t(state)}</Badge>{' '}
          <button type="button" className="link run-cause" onClick={() => showRun(cause.id)}>
            {t(`${state}Because`, { name: cause.name, time: timeText(cause.time) })}
          </button>
        </p>
      )}
      <Section title={t('timeline')} count={lane.moments.length} folded>
        <ul aria-label={t('timeline')}>
          {lane.moments.toReversed().map(({ id: run, name, time, what }) => (
            <li key={`${what} ${run}`}>
              <button type="button" className="item" title={t(what)} onClick={() => showRun(run)}>
                <span className="moment" data-what={what} role="img" aria-label={t(what)} />
                <span className="clipped">{name}</span>
                <time className="pushed soft run-time">{timeText(time)}</time>
              </button>
            </li>
          ))}
        </ul>
      </Section>
    </>
  );
}
