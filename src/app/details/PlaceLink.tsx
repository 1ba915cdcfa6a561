import type { Place } from '../../graph/place';
import { jumpToPlace } from '../explorer/select';
import { PlaceName } from './PlaceName';

/** A name in a report, which opens its lineage. */
export function PlaceLink({ place }: { place: Place }) {
  return (
    <button type="button" className="place-link" onClick={() => jumpToPlace(place)}>
      <PlaceName place={place} />
    </button>
  );
}
