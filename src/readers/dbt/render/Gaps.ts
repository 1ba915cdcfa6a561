import type { Span } from '../../../model/lineage';
import { Unknown, type Value } from '../../../sql/jinja/value';

/** Something that only a real run of dbt could fill in. */
export type Gap = { name: string; span: Span } & (
  | { kind: 'macro'; args: Value[] }
  /** The result of a query, or anything else that dbt learns as it runs. */
  | { kind: 'value' }
  /** The names of a table's columns, but for some. */
  | { kind: 'columns'; except: string[] }
);

export const GAP_MARK = /\$\{gap:(\d+)\}/gi;

/** A gap prints as a numbered mark. What SQL to put there depends on where the mark ends up. */
export class Gaps {
  readonly all: Gap[] = [];

  open(gap: Gap): Unknown {
    return new Unknown(`${gap.kind} ${gap.name}`, `\${gap:${this.all.push(gap) - 1}}`);
  }

  /** Puts a plain placeholder in the place of each mark. */
  named(text: string): string {
    return text.replace(GAP_MARK, (_, index) => placeholderOf(this.all[Number(index)]));
  }
}

export function placeholderOf(gap: Gap | undefined): string {
  return `\${${gap?.name.replace(/[^\w.]+/g, '_') || 'value'}}`;
}
