import { X } from 'lucide-react';
import type { Place } from '../../graph/place';
import { Button } from '../design/Button';
import { PlaceName } from '../details/PlaceName';
import { useWords } from '../language/useWords';
import { Finder, placeOfHit } from './Finder';
import { searchWords } from './words';

interface Props {
  label: string;
  tablesOnly?: boolean;
  value: Place | undefined;
  onChange(value: Place | undefined): void;
}

/** A form's field for one table or column. */
export function PlaceField({ label, tablesOnly, value, onChange }: Props) {
  const t = useWords(searchWords);
  return (
    <div className="field">
      <span>{label}</span>
      {value ? (
        <div className="input line chosen-place">
          <PlaceName place={value} />
          <Button icon={X} label={t('change')} onClick={() => onChange(undefined)} />
        </div>
      ) : (
        <Finder
          label={label}
          placeholder={t(tablesOnly ? 'table' : 'place')}
          kinds={tablesOnly ? ['table'] : ['table', 'column']}
          onPick={(hit) => onChange(placeOfHit(hit))}
        />
      )}
    </div>
  );
}
