import type { Run } from '../../model/runs';
import { Badge } from '../design/Badge';
import { useWords } from '../language/useWords';
import { SourceLink } from '../source/SourceLink';
import { timeText } from './timeText';
import { TONES } from './tones';
import { runsWords } from './words';

export function RunHeading({ run }: { run: Run }) {
  const t = useWords(runsWords);
  const { id, name, status, started, time, owner, system, error, file, line } = run;
  const period = [started, time].flatMap((moment) => (moment === undefined ? [] : timeText(moment))).join(' – ');
  const facts = [period, owner, system && `${system.name} ${system.version}`, t('event', { id })];
  return (
    <header className="run-heading">
      <div className="line">
        <h2 className="clipped">{name}</h2>
        <Badge tone={TONES[status]}>{t(status)}</Badge>
        <span className="pushed" />
        <SourceLink file={file} line={line} />
      </div>
      <p className="soft">{facts.filter(Boolean).join(' · ')}</p>
      {error && (
        <p className="two-lines run-error" title={error}>
          {error}
        </p>
      )}
    </header>
  );
}
