import { groupBy } from '../../model/groupBy';
import type { ColumnEdge, Dataset, Lineage } from '../../model/lineage';
import { LineageGraph } from '../LineageGraph';
import { knownLocals, matchLocals } from '../localDatasets';
import { type Edge, endsOf, isColumnEdge, pairKey, STAR, tablePlace } from '../place';
import { renameDatasets } from '../renameDatasets';
import { normalExpression, normalSql } from '../sqlWords';
import { ColumnEvidence } from './ColumnEvidence';
import type { Change } from './change';
import { statementChanges } from './statementChanges';
import { readersOfColumn, readersOfTable } from './stillRead';
import { unionOf } from './unionOf';

export interface Diff {
  /** Table by table. A temp or a result that is on both sides goes by its newer id. */
  changes: Change[];
  /** Both sides in one document, to draw the changes on and to trace what lies downstream of them. */
  union: Lineage;
}

/** Layout, files and lines play no part, so reformatting or moving a file is no change. */
export function diff(older: LineageGraph, after: LineageGraph): Diff {
  const before = withIdsOf(after, older);
  const ids = new Set([before, after].flatMap(({ lineage }) => lineage.datasets.map(({ id }) => id)));
  const evidence = [new ColumnEvidence(before), new ColumnEvidence(after)] as const;
  const changes = [...ids].sort().flatMap((id) => {
    const own = [
      ...tableChanges(id, ...evidence),
      ...edgeChanges(before.tableEdges(id, 'upstream'), after.tableEdges(id, 'upstream')),
      ...edgeChanges(before.columnEdges(id, 'upstream'), after.columnEdges(id, 'upstream')),
    ];
    const cameOrWent = own.some(({ subject, kind }) => subject === 'table' && kind !== 'changed');
    return cameOrWent ? own : own.concat(statementChanges(id, before, after, own));
  });
  return { changes, union: unionOf(before.lineage, after.lineage, changes) };
}

function withIdsOf(after: LineageGraph, before: LineageGraph): LineageGraph {
  const locals = knownLocals(before);
  const newIds = matchLocals(locals, after, true);
  // Another query may have taken over the id of one that has gone.
  for (const { id } of locals) if (!newIds.has(id) && after.dataset(id)) newIds.set(id, `${id} (removed)`);
  const moved = [...newIds].some(([id, newId]) => id !== newId);
  if (!moved) return before;
  // Problems tell which columns a dataset lacks.
  const problems = before.lineage.problems.map((problem) => {
    const dataset = newIds.get(problem.params?.dataset ?? '');
    return dataset ? { ...problem, params: { ...problem.params, dataset } } : problem;
  });
  return new LineageGraph({ ...renameDatasets(before.lineage, newIds), problems });
}

function tableChanges(id: string, before: ColumnEvidence, after: ColumnEvidence): Change[] {
  const [old, current] = [before.graph.dataset(id), after.graph.dataset(id)];
  const table = { subject: 'table', place: tablePlace(id) } as const;
  if (!old) return [{ kind: 'added', ...table, after: current?.kind }];
  if (!current) return [{ kind: 'removed', ...table, before: old.kind }];

  const readers = readersOfTable(id, before.graph, after.graph);
  if (readers.length > 0) return [{ kind: 'removed', ...table, before: old.kind, breaking: readers }];
  const columns = columnChanges(old, current, before, after);
  if (old.kind === current.kind) return columns;
  return [{ kind: 'changed', ...table, before: old.kind, after: current.kind }, ...columns];
}

function columnChanges(old: Dataset, current: Dataset, before: ColumnEvidence, after: ColumnEvidence): Change[] {
  const typesOf = ({ columns }: Dataset) => new Map(columns.map(({ name, type }) => [name, type]));
  const [oldTypes, types] = [typesOf(old), typesOf(current)];
  const [had, has] = [before.testFor(old.id), after.testFor(current.id)];
  const changes: Change[] = [];
  for (const name of new Set([...oldTypes.keys(), ...types.keys()])) {
    if (name === STAR) continue;
    const column = { subject: 'column', place: { dataset: current.id, column: name } } as const;
    const [was, is, oldType, type] = [had(name), has(name), oldTypes.get(name), types.get(name)];
    if (was === false && is !== false && types.has(name)) {
      changes.push({ kind: 'added', ...column, after: type });
    } else if (is === false && was !== false && oldTypes.has(name)) {
      const breaking = readersOfColumn(current.id, name, before.graph, after.graph);
      changes.push({ kind: 'removed', ...column, before: oldType, ...(breaking.length > 0 && { breaking }) });
    } else if (oldType && type && oldType !== type && normalSql(oldType) !== normalSql(type)) {
      changes.push({ kind: 'changed', ...column, before: oldType, after: type });
    }
  }
  return changes;
}

function edgeChanges(before: readonly Edge[], after: readonly Edge[]): Change[] {
  const byEnds = (edges: readonly Edge[]) => groupBy(edges, (edge) => pairKey(endsOf(edge)));
  const [was, is] = [byEnds(before), byEnds(after)];
  const changes: Change[] = [];
  for (const key of new Set([...was.keys(), ...is.keys()])) {
    const [old = [], current = []] = [was.get(key), is.get(key)];
    const [gone, come] = [onlyIn(old, current), onlyIn(current, old)];
    if (old.length > 0 && current.length > 0 && gone.length + come.length === 0) continue;
    const { from, to } = endsOf((current[0] ?? old[0]) as Edge);
    const kind = old.length === 0 ? 'added' : current.length === 0 ? 'removed' : 'changed';
    changes.push({ kind, subject: 'edge', place: to, from, before: shown(gone), after: shown(come) });
  }
  return changes;
}

/** The column edges whose logic none of the others has. A plain copy is the same however its source is spelled. */
function onlyIn(edges: Edge[], others: Edge[]): ColumnEdge[] {
  const written = ({ subtype, expression = '' }: ColumnEdge) =>
    subtype === 'IDENTITY' ? subtype : `${subtype} ${expression}`;
  const known = others.filter(isColumnEdge).map(written);
  // Most edges are unchanged to the letter, and need no tokens.
  const differing = edges.filter(isColumnEdge).filter((edge) => !known.includes(written(edge)));
  const normal = new Set(differing.length > 0 ? known.map(normalExpression) : []);
  return differing.filter((edge) => !normal.has(normalExpression(written(edge))));
}

function shown(edges: ColumnEdge[]): string | undefined {
  const expressions = edges.map((edge) => edge.expression ?? edge.from.column);
  return [...new Set(expressions)].join('; ') || undefined;
}
