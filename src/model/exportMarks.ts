/** How those exports that Upriver could take for input say where they come from. */

export const OPENLINEAGE_PRODUCER = 'urn:upriver';
export const SQL_EXPORT_HEADING = '-- Lineage from Upriver,';

const PRODUCER_FIELD = new RegExp(`"producer"\\s*:\\s*"${OPENLINEAGE_PRODUCER}"`);

export function isOwnExport(text: string): boolean {
  return text.startsWith(SQL_EXPORT_HEADING) || PRODUCER_FIELD.test(text.slice(0, 200));
}
