import { ChevronDown, ChevronRight, Dot } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { ImpactRow } from '../../graph/impact';
import { placeKey, placeName } from '../../graph/place';
import { DataTable } from '../design/DataTable';
import { PlaceLink } from '../details/PlaceLink';
import { useWords } from '../language/useWords';
import type { ImpactQuery } from './impactAnswers';
import { useImpactColumns } from './useImpactColumns';
import { impactWords } from './words';

const INDENT = 18;
/** Deeper rows line up, and leave room for their names. */
const DEEPEST_INDENT = 10;

/** `rows` are in tree order, so a row's branch is the deeper rows that follow it. */
function unfolded(rows: ImpactRow[], folded: string[]) {
  let hiddenBelow = Infinity;
  return rows.flatMap((row, index) => {
    if (row.hops > hiddenBelow) return [];
    const isFolded = folded.includes(placeKey(row));
    hiddenBelow = isFolded ? row.hops : Infinity;
    return { ...row, isFolded, hasBranch: (rows[index + 1]?.hops ?? 0) > row.hops };
  });
}

export function ImpactTree({ rows, query }: { rows: ImpactRow[]; query: ImpactQuery }) {
  const t = useWords(impactWords);
  const [folded, setFolded] = useState<string[]>([]);
  const shown = useMemo(() => unfolded(rows, folded), [rows, folded]);

  const branch = ({ dataset, column, hops, isFolded, hasBranch }: (typeof shown)[number]) => {
    const place = { dataset, column };
    const key = placeKey(place);
    return (
      <span
        className="line impact-branch"
        data-tone={query.direction}
        style={{ paddingLeft: Math.min(hops - 1, DEEPEST_INDENT) * INDENT }}
      >
        {hasBranch ? (
          <button
            type="button"
            aria-expanded={!isFolded}
            aria-label={t('branch', { name: placeName(place) })}
            onClick={() => setFolded(isFolded ? folded.filter((other) => other !== key) : [...folded, key])}
          >
            {isFolded ? <ChevronRight /> : <ChevronDown />}
          </button>
        ) : (
          <Dot />
        )}
        <PlaceLink place={place} />
      </span>
    );
  };

  return (
    <DataTable
      label={t(query.direction)}
      rows={shown}
      sortable={false}
      columns={[{ title: t('name'), cell: branch }, ...useImpactColumns(query, rows)]}
    />
  );
}
