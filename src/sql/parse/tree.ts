/** A match of one rule, over the tokens from `start` up to `end`. */
export interface TreeNode<Role> {
  role: Role | undefined;
  start: number;
  end: number;
  /** Its children, last first. Attempts that begin alike share the links that they have in common. */
  last: Link<TreeNode<Role>> | undefined;
}

export interface Link<T> {
  item: T;
  previous: Link<T> | undefined;
}

/** In order. A child without a role gives way to its own children. */
export function childrenOf<Role>(node: TreeNode<Role>): TreeNode<Role>[] {
  const children = new Array<TreeNode<Role>>(countChildren(node));
  fillBackwards(node, children, children.length);
  return children;
}

function countChildren<Role>(node: TreeNode<Role>): number {
  let count = 0;
  for (let link = node.last; link; link = link.previous) {
    count += link.item.role === undefined ? countChildren(link.item) : 1;
  }
  return count;
}

/** Puts a node's children just before `end`, and tells where they start. */
function fillBackwards<Role>(node: TreeNode<Role>, children: TreeNode<Role>[], end: number): number {
  let start = end;
  for (let link = node.last; link; link = link.previous) {
    if (link.item.role === undefined) start = fillBackwards(link.item, children, start);
    else children[--start] = link.item;
  }
  return start;
}
