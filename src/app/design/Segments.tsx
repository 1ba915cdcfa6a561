import type { ReactNode } from 'react';

interface Props<Value> {
  label: string;
  value: Value;
  options: { value: NoInfer<Value>; label: ReactNode }[];
  onChange(value: NoInfer<Value>): void;
}

/** One choice among a few, all in sight. */
export function Segments<Value extends string>({ label, value, options, onChange }: Props<Value>) {
  return (
    <fieldset className="segments" aria-label={label}>
      {options.map((option) => (
        <button
          key={option.value}
          type="button"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </button>
      ))}
    </fieldset>
  );
}
