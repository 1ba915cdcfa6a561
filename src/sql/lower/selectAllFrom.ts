import { selectAll } from '../../model/madeSyntax';
import type { Select } from '../../model/query';
import { lowerDataset } from './lowerDataset';
import type { Node, Syntax } from './Syntax';

/** What `TABLE t` means, and what COPY reads. */
export function selectAllFrom(syntax: Syntax, tableOrFile: Node): Select {
  return selectAll(lowerDataset(syntax, tableOrFile), syntax.span(tableOrFile));
}
