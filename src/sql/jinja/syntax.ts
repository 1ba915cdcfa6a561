/** A parsed Jinja template. */
import type { Span } from '../../model/lineage';

export type Node = { span: Span } & (
  | { kind: 'text'; text: string }
  | { kind: 'print'; value: Expression }
  | { kind: 'do'; value: Expression }
  /** A body for each test, and one more where there is an `else`. */
  | { kind: 'if'; tests: Expression[]; bodies: Node[][] }
  | { kind: 'for'; target: Target; items: Expression; test?: Expression; body: Node[]; otherwise: Node[] }
  | { kind: 'set'; target: Target; value: Expression }
  | { kind: 'macro'; name: string; macro: Macro }
  /** `{% with %}`, and the named blocks: Jinja's `block`, and dbt's `snapshot`, `test` and the like. */
  | { kind: 'block'; tag: string; name?: string; body: Node[] }
  | { kind: 'break' | 'continue' }
);

/** What `for` and `set` assign to: a name, `namespace.attribute`, or several that share out a sequence. */
export type Target = { name: string; attribute?: string } | Target[];

export interface Macro {
  params: { name: string; default?: Expression }[];
  body: Node[];
}

export type Expression =
  | { kind: 'constant'; value: string | number | boolean | null }
  | { kind: 'name'; name: string }
  | { kind: 'list' | 'tuple'; items: Expression[] }
  | { kind: 'dict'; entries: [Expression, Expression][] }
  /** `a.b` and `a[b]` differ only in whether a dict's methods or its keys come first. */
  | { kind: 'attribute'; of: Expression; name: string }
  | { kind: 'item'; of: Expression; key: Expression }
  | { kind: 'slice'; of: Expression; bounds: (Expression | undefined)[] }
  | { kind: 'call'; callee: Expression; args: Argument[] }
  | { kind: 'filter' | 'test'; name: string; of: Expression; args: Argument[] }
  | { kind: 'not'; of: Expression }
  | { kind: 'binary'; operator: string; left: Expression; right: Expression }
  | { kind: 'choice'; test: Expression; yes: Expression; no?: Expression }
  /** The text that a block renders to, for `{% set x %}` and `{% filter %}`. */
  | { kind: 'capture'; body: Node[] }
  /** The body of a `{% call %}`. */
  | { kind: 'caller'; macro: Macro };

export interface Argument {
  /** A keyword, or `*` or `**` for a value that is spread. */
  name?: string;
  value: Expression;
}
