import { components } from '../../graph/components';
import type { LineageGraph } from '../../graph/LineageGraph';
import { farEnd } from '../../graph/place';
import type { ExportOptions } from '../exporter';
import { oneLine } from '../plainText';
import { branchDrawer, DEEPEST_INDENT } from '../treeBranches';

interface TreeNode {
  name: string;
  depth: number;
  isLast: boolean;
  /** Why its children are left out: it is its own ancestor, or they are listed further up. */
  cut?: 'cycle' | 'repeated';
}

/** Depth first. Each table is opened once, or stacked diamonds would double the tree at every level. */
function* treeNodes(graph: LineageGraph, { table, direction = 'upstream' }: ExportOptions): Generator<TreeNode> {
  const consumersFirst = components(graph).flatMap((group) => group.toSorted());
  const candidates = direction === 'upstream' ? consumersFirst : consumersFirst.toReversed();
  const childrenOf = (id: string, way = direction) =>
    [...new Set(graph.tableEdges(id, way).map((edge) => farEnd(edge, way)))].filter((other) => other !== id).sort();
  const ends = candidates.filter((id) => !childrenOf(id, direction === 'upstream' ? 'downstream' : 'upstream').length);
  const opened = new Set<string>();

  // After the true ends come the cycles that lead to none.
  for (const root of table === undefined ? [...ends.sort(), ...candidates] : [table]) {
    const pending = opened.has(root) ? [] : [{ name: root, depth: 0, isLast: true }];
    const ancestors: string[] = [];
    const onPath = new Set<string>();
    for (let node = pending.pop(); node; node = pending.pop()) {
      const { name, depth } = node;
      for (const left of ancestors.splice(depth)) onPath.delete(left);
      if (opened.has(name)) {
        const hasChildren = graph.tableEdges(name, direction).some(({ from, to }) => from !== to);
        yield { ...node, cut: onPath.has(name) ? 'cycle' : hasChildren ? 'repeated' : undefined };
        continue;
      }
      yield node;
      opened.add(name);
      onPath.add(name);
      ancestors.push(name);
      for (const [index, child] of childrenOf(name).reverse().entries()) {
        pending.push({ name: child, depth: depth + 1, isLast: index === 0 });
      }
    }
  }
}

/** One table's tree, or a list with the tree of each final table. */
export function* toTree(graph: LineageGraph, options: ExportOptions): Generator<string> {
  const isList = options.table === undefined;
  let open = 0;
  if (isList) yield '[';
  for (const { name, depth, cut } of treeNodes(graph, options)) {
    if (open > depth) yield `${']}'.repeat(open - depth)},`;
    if (open > 0 || isList) yield `\n${'  '.repeat(Math.min(depth + Number(isList), DEEPEST_INDENT))}`;
    yield `{"name": ${JSON.stringify(name)}, ${cut ? `"${cut}": true, ` : ''}"children": [`;
    open = depth + 1;
  }
  yield `${']}'.repeat(open)}${isList ? '\n]' : ''}\n`;
}

export function* toTextTree(graph: LineageGraph, options: ExportOptions): Generator<string> {
  const branch = branchDrawer();
  const notes = { cycle: ' (cycle)', repeated: ' (see above)' };
  for (const { name, depth, isLast, cut } of treeNodes(graph, options)) {
    yield `${branch(depth, isLast)}${oneLine(name)}${cut ? notes[cut] : ''}\n`;
  }
}
