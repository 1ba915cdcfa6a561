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
  const children: TreeNode<Role>[] = [];
  collectBackwards(node, children);
  return children.reverse();
}

function collectBackwards<Role>(node: TreeNode<Role>, children: TreeNode<Role>[]): void {
  for (let link = node.last; link; link = link.previous) {
    if (link.item.role === undefined) collectBackwards(link.item, children);
    else children.push(link.item);
  }
}
