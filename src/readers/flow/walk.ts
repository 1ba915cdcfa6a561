import type { Cte, TableName, TableSource } from '../../model/query';

type Node = Record<string, unknown>;

/** Visits every object in some IR, inner ones first, with the names of the CTEs that it sees. */
export function walk(value: unknown, visit: (node: Node, ctes: ReadonlySet<string>) => void, ctes = new Set<string>()) {
  if (typeof value !== 'object' || value === null) return;
  if (Array.isArray(value)) {
    for (const item of value) walk(item, visit, ctes);
    return;
  }
  const { ctes: own, ...rest } = value as { ctes?: Cte[] };
  const visible = own ? new Set(ctes) : ctes;
  for (const cte of own ?? []) {
    if (cte.recursive) visible.add(cte.name);
    walk(cte.query, visit, visible);
    visible.add(cte.name);
  }
  walk(Object.values(rest), visit, visible);
  visit(value as Node, ctes);
}

/** Visits each name of a stored table. `temps` are names to leave alone. */
export function forEachStoredTable(value: unknown, visit: (table: TableName) => void, temps: string[] = []): void {
  const visitTable = (node: Node, ctes: ReadonlySet<string>) => {
    if (node.kind !== 'table') return;
    const table = node as unknown as TableName;
    const name = table.parts.join('.');
    if (!ctes.has(name) && !/^[#@]|^dual$/.test(name)) visit(table);
  };
  walk(value, visitTable, new Set(temps));
}

/** Visits each source in a FROM that is a stored table, and not a CTE. */
export function forEachTableSource(value: unknown, visit: (source: TableSource, table: TableName) => void): void {
  walk(value, (node, ctes) => {
    if (node.kind !== 'dataset') return;
    const source = node as unknown as TableSource;
    if (source.dataset.kind === 'table' && !ctes.has(source.dataset.parts.join('.'))) visit(source, source.dataset);
  });
}
