import type { Span } from '../../../model/lineage';
import { Unknown, type Value } from '../../../sql/jinja/value';

/** Something that only a real run of dbt could fill in. */
export type Gap = { name: string } & (
  | { kind: 'macro'; args: Value[] }
  /** The result of a query, or anything else that dbt learns as it runs. */
  | { kind: 'value' }
  /** The tables that match a pattern, besides those that the project declares. It is never printed. */
  | { kind: 'tables' }
  | ColumnsGap
);

/** Stands for each of a table's columns in turn, or with `star` for all of them as a list. */
export interface ColumnsGap {
  kind: 'columns' | 'star';
  except: string[];
  /** A regular expression that their names match. */
  pattern?: string;
}

export type Knowledge = (question: string, other: Value) => Value;

export const GAP_MARK = /\$\{gap:(\d+)\}/gi;

/** A query is taken to give one row. The branch for no rows is seldom valid SQL, and has no lineage. */
const ABOUT_RESULTS = new Map<string, Value>(
  Object.entries({ 'is true': true, 'is defined': true, 'is none': false, length: 1, count: 1 }),
);

/** A gap prints as a numbered mark. What SQL to put there depends on where the mark ends up. */
export class Gaps {
  readonly all: (Gap & { span: Span })[] = [];

  open(gap: Gap, span: Span, knows?: Knowledge): Unknown {
    const name = this.named(gap.name);
    const mark = `\${gap:${this.all.push({ ...gap, name, span }) - 1}}`;
    return new Unknown(`${gap.kind} ${name}`, mark, false, gap.kind === 'value' ? aboutResults : knows);
  }

  /** Puts a plain placeholder in the place of each mark. */
  named(text: string): string {
    return text.replace(GAP_MARK, (_, index) => placeholderOf(this.all[Number(index)]));
  }
}

export function placeholderOf(gap: Gap | undefined): string {
  return `\${${gap?.name.replace(/[^\w.]+/g, '_').replace(/^_|_$/g, '') || 'value'}}`;
}

function aboutResults(question: string): Value {
  return ABOUT_RESULTS.get(question);
}
