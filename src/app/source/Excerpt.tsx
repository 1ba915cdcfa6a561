import type { Span } from '../../model/lineage';
import { useAnswer } from '../project/useAnswer';
import { CodeView } from './CodeView';

/** A job's SQL, with a span of it highlighted. */
export function Excerpt({ job, span }: { job: string; span?: Span }) {
  const code = useAnswer('excerpt', job, span);
  return code && <CodeView code={code} label="SQL" />;
}
