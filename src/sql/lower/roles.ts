/**
 * What the lowering knows. A rule leaves a node in the tree if it is named after a role, or if its dialect's table
 * gives it one. All other rules leave only their tokens, which then count as the enclosing node's own.
 */
const ROLES = [
  // Expressions
  'Expression',
  'Name',
  'Call',
  'Window',
  'Lambda',
  'Star',
  'Type',
  'TableArgument',
  // Queries
  'Query',
  'Cte',
  'Constant',
  'Select',
  'Item',
  'Transform',
  'Into',
  'Values',
  'Row',
  'TableQuery',
  'Pipe',
  'Where',
  'GroupBy',
  'Having',
  'NamedWindow',
  'SortKey',
  // Sources
  'Table',
  'File',
  'TableFunction',
  'ArrayJoin',
  'JoinCondition',
  'Pivot',
  'Unpivot',
  'Match',
  'Alias',
  'Columns',
  'Column',
  // Statements
  'Show',
  'Insert',
  'MultiInsert',
  'Update',
  'Delete',
  'Merge',
  'Copy',
  'Create',
  'Alter',
  'Rename',
  'Drop',
  'CommentOn',
  'Use',
  // Their parts
  'Target',
  'From',
  'Partition',
  'Assignment',
  'Upsert',
  'Returning',
  'Action',
  'ColumnDefinition',
  'Computed',
  'Position',
  'Comment',
  'Like',
  'Mirrored',
  'Property',
  // Hides whatever is inside it
  'Ignored',
] as const;

export type Role = (typeof ROLES)[number];

const roleNames = new Set<string>(ROLES);

export function isRole(name: string): name is Role {
  return roleNames.has(name);
}
