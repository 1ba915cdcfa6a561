import type { Place } from '../../graph/place';

/** `table.column`, in which the table gives way first where there is too little room. */
export function PlaceName({ place: { dataset, column } }: { place: Place }) {
  return (
    <span className="place-name" title={column === null ? dataset : `${dataset}.${column}`}>
      <span className={column === null ? 'clipped' : 'clipped soft'}>{dataset}</span>
      {column !== null && <span className="clipped">.{column}</span>}
    </span>
  );
}
