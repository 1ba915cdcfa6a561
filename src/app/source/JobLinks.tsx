import type { JobRef } from '../../graph/jobRef';
import { Badge } from '../design/Badge';
import { SourceLink } from './SourceLink';

/** The first `most` of some jobs, on one line. */
export function JobLinks({ jobs, most = 1 }: { jobs: JobRef[]; most?: number }) {
  return (
    <span className="line">
      {jobs
        .slice(0, most)
        .map(({ id, kind, file, line }) => kind !== 'manual' && <SourceLink key={id} file={file} line={line} />)}
      {jobs.length > most && <Badge>+{jobs.length - most}</Badge>}
    </span>
  );
}
