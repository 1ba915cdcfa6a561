import type { Source } from '../../model/query';
import type { Delete, Update } from '../../model/statement';
import type { Table } from '../catalog/Catalog';
import type { Field } from '../Relation';
import { bindSources } from '../trace/bindSources';
import type { Scope } from '../trace/Scope';
import { traceInfluences } from '../trace/traceExpr';
import { assign, type Changed, tableBehind } from './assign';

export function traceUpdateOrDelete(change: Update | Delete, scope: Scope): Changed {
  const isInFrom = (target: Source) => target.kind === 'dataset' && !target.alias && namedIn(change.from, target);
  const own = change.targets.filter((target) => !isInFrom(target));
  bindSources(own, scope);
  const targets = [...scope.bindings];
  bindSources(change.from, scope);
  for (const target of change.targets) {
    const parts = target.kind === 'dataset' && target.dataset.kind === 'table' ? target.dataset.parts : undefined;
    if (!parts || own.includes(target)) continue;
    const binding = scope.bindings.find((source) => (source.alias ?? source.parts?.at(-1)) === parts.at(-1));
    if (binding) targets.push(binding);
  }

  const tables = new Map<Table, Field[]>();
  if (change.kind === 'update') assign(change.assignments, targets, tables, scope);
  else for (const table of targets.flatMap((target) => tableBehind(target) ?? [])) tables.set(table, []);
  traceInfluences('FILTER', change.where, scope);
  return { tables, target: targets[0], scope };
}

/** `UPDATE t … FROM sales t` and `UPDATE sales … FROM sales` change a table of their FROM clause. */
function namedIn(sources: Source[], target: Source & { kind: 'dataset' }): boolean {
  if (target.dataset.kind !== 'table') return false;
  const name = `.${target.dataset.parts.join('.')}`;
  return sources.some((source) => {
    if (source.alias !== undefined) return name === `.${source.alias}`;
    if (source.kind === 'nested') return namedIn(source.sources, target);
    return (
      source.kind === 'dataset' &&
      source.dataset.kind === 'table' &&
      `.${source.dataset.parts.join('.')}`.endsWith(name)
    );
  });
}
