/** Indenting stops here, or a chain of 10,000 tables would print 200 MB of spaces. */
export const DEEPEST_INDENT = 30;

/** Makes a function that gives the lines to the left of each node of a tree, when called for them depth first. */
export function branchDrawer(): (depth: number, isLast: boolean) => string {
  const rails = [''];
  return (depth, isLast) => {
    if (depth === 0) return '';
    if (depth > DEEPEST_INDENT) return `${rails[DEEPEST_INDENT]}[${depth}] `;
    rails[depth] = rails[depth - 1] + (isLast ? '    ' : '│   ');
    return rails[depth - 1] + (isLast ? '└── ' : '├── ');
  };
}
