import { tablePlace } from '../../graph/place';
import { PlaceLink } from '../details/PlaceLink';
import { useWords } from '../language/useWords';
import type { Lane, Moment } from './laneOf';
import { showRun } from './runsStore';
import { timeText } from './timeText';
import { runsWords } from './words';

const KINDS: Moment['what'][] = ['overwrite', 'append', 'read', 'failure'];

/**
 * A line for each dataset. The moments are in order and evenly spaced, since what matters is which came first, and
 * most of a day's runs crowd into one hour.
 */
export function Timeline({ lanes, current }: { lanes: Lane[]; current: string }) {
  const t = useWords(runsWords);
  const times = [...new Set(lanes.flatMap(({ moments }) => moments.map(({ time }) => time)))].sort((a, b) => a - b);
  const columns = new Map(times.map((time, index) => [time, index + 1]));
  const track = { gridTemplateColumns: `repeat(${times.length}, minmax(26px, 1fr))` };
  const dayOf = (time?: number) => time !== undefined && timeText(time).slice(5, 10);
  /** Labels are wider than the narrowest column. */
  const labelEvery = times.length > 16 ? 2 : 1;

  return (
    <section className="timeline" aria-label={t('timeline')}>
      <header className="line">
        <h2 className="caption">{t('timeline')}</h2>
        <span className="pushed" />
        {KINDS.map((what) => (
          <span key={what} className="line soft">
            <span className="moment" data-what={what} />
            {t(what)}
          </span>
        ))}
      </header>
      <div className="timeline-lanes">
        <span />
        <div className="timeline-axis soft" style={track}>
          {times.map((time, index) => (
            <time key={time}>
              {index % labelEvery === 0 && (
                <>
                  <b>{dayOf(time) !== dayOf(times[index - labelEvery]) && dayOf(time)}</b>
                  {timeText(time).slice(11)}
                </>
              )}
            </time>
          ))}
        </div>
        {lanes.map(({ dataset, moments }) => [
          <PlaceLink key={`name ${dataset}`} place={tablePlace(dataset)} />,
          <div key={`track ${dataset}`} className="timeline-track" style={track}>
            {moments.map(({ id, name, time, what }) => {
              const label = t('moment', { time: timeText(time), what: t(what), name });
              return (
                <button
                  key={`${what} ${id}`}
                  type="button"
                  style={{ gridColumn: columns.get(time) }}
                  aria-current={id === current}
                  aria-label={label}
                  title={label}
                  onClick={() => showRun(id)}
                >
                  <span className="moment" data-what={what} />
                </button>
              );
            })}
          </div>,
        ])}
      </div>
    </section>
  );
}
