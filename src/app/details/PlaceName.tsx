import { type Place, placeName } from '../../graph/place';

/** `table.column`, with the column standing out. */
export function PlaceName({ place }: { place: Place }) {
  const { dataset, column } = place;
  return (
    <span className="clipped from-start" title={placeName(place)}>
      <bdi dir="ltr">
        {column !== null && <span className="soft">{dataset}.</span>}
        {column ?? dataset}
      </bdi>
    </span>
  );
}
