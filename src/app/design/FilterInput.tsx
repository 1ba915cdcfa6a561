import { ListFilter } from 'lucide-react';

interface Props {
  label: string;
  value: string;
  onChange(value: string): void;
}

export function FilterInput({ label, value, onChange }: Props) {
  return (
    <div className="filter-input">
      <ListFilter />
      <input
        className="input"
        type="search"
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </div>
  );
}
