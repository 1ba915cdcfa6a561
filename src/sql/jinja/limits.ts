import { TemplateError } from './TemplateError';

/** What one template may use. */
export const LIMITS = {
  steps: 5_000_000,
  characters: 10_000_000,
  items: 100_000,
  nesting: 100,
};

export function withinLimit(limit: keyof typeof LIMITS, amount: number): number {
  if (amount > LIMITS[limit]) throw new TemplateError('template-limit', { limit, most: String(LIMITS[limit]) });
  return amount;
}

/** Joins strings, but refuses before it builds one that is too long. */
export function joined(parts: string[], separator = ''): string {
  withinLimit(
    'characters',
    parts.reduce((length, part) => length + part.length + separator.length, 0),
  );
  return parts.join(separator);
}
