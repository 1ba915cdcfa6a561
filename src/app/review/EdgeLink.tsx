import { CornerDownRight } from 'lucide-react';
import type { Place } from '../../graph/place';
import { PlaceName } from '../details/PlaceName';
import { jumpTo } from '../explorer/select';

/** An edge in a report, which opens it on the graph. */
export function EdgeLink({ from, to }: { from: Place; to: Place }) {
  return (
    <button type="button" className="place-link edge-link" onClick={() => jumpTo({ kind: 'edge', from, place: to })}>
      <PlaceName place={from} />
      <CornerDownRight className="soft" />
      <PlaceName place={to} />
    </button>
  );
}
