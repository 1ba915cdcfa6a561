import type { Column, Dataset } from '../../model/lineage';

/** By name or by comment. */
export function columnsMatching({ columns }: Dataset, filter: string): Column[] {
  const text = filter.trim().toLowerCase();
  return columns.filter(({ name, comment = '' }) => `${name} ${comment}`.toLowerCase().includes(text));
}
