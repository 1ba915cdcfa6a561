import type { Span } from '../../model/lineage';
import type { Select, Source } from '../../model/query';
import { lowerDataset } from './lowerDataset';
import type { Node, Syntax } from './Syntax';

export function selectAll(from: Source[], span: Span): Select {
  return { kind: 'select', items: [{ expr: { kind: 'star' }, text: '*', span }], from };
}

/** What `TABLE t` means, and what COPY reads. */
export function selectAllFrom(syntax: Syntax, tableOrFile: Node): Select {
  const span = syntax.span(tableOrFile);
  return selectAll([{ kind: 'dataset', dataset: lowerDataset(syntax, tableOrFile), span }], span);
}
