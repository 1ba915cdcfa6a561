import type { DatasetRef } from '../../model/query';
import type { Statement } from '../../model/statement';
import type { Table } from '../catalog/Catalog';
import { datasetsReadIn } from '../catalog/namesIn';
import { Shape } from '../catalog/Shape';
import type { Scope } from '../trace/Scope';
import { traceChange } from './traceChange';
import { traceCreate } from './traceCreate';
import { traceMove } from './traceMove';
import type { Write } from './write';

export interface Outcome {
  writes: Write[];
  /** The table that the statement defines. */
  shape?: Shape;
}

/** `named` is the dataset that the statement defines, if it defines one. */
export function traceStatement(statement: Statement, named: Table | undefined, scope: Scope): Outcome {
  switch (statement.kind) {
    case 'alter':
    case 'drop':
    case 'truncate':
      return { writes: [] };
    case 'create':
      return named ? traceCreate(statement, named, scope) : { writes: [] };
    case 'move':
      return traceMove(statement, named, scope);
    case 'show': {
      const fields = scope.tracer.query(statement.query, scope).visible;
      const read = { statement, kind: 'select', fields, effects: scope.effects };
      return {
        writes: [statement.consumed ? { ...read, edges: 'none' } : { ...read, target: 'result', edges: 'all' }],
      };
    }
    case 'recovered':
      return traceTables(statement, named, scope);
    default: {
      const { writes } = traceChange(statement, scope);
      const columns = named && writes[0]?.fields.map(({ name, unplaced }) => ({ name, unplaced }));
      return { writes, shape: named && columns?.length ? new Shape(named.shape.datasets, columns) : named?.shape };
    }
  }
}

/** A statement's tables without its columns. It does not recurse, so it works where `traceStatement` fails. */
export function traceTables(statement: Statement, named: Table | undefined, scope: Scope): Outcome {
  const { effects } = scope;
  const { kind } = statement;
  for (const ref of kind === 'recovered' ? statement.reads : datasetsReadIn(statement)) effects.read(scope.table(ref));
  const targets = named ? [named] : datasetsWrittenBy(statement).map((ref) => scope.table(ref));
  const edges = kind === 'delete' ? 'none' : kind === 'update' || kind === 'merge' ? 'if-fed' : 'all';
  const write: Write = { statement, kind: kind === 'show' ? 'select' : kind, fields: [], effects, edges };
  return {
    shape: named?.shape,
    writes: targets.length > 0 ? targets.map((target) => ({ ...write, target })) : [write],
  };
}

function datasetsWrittenBy(statement: Statement): DatasetRef[] {
  switch (statement.kind) {
    case 'recovered':
      return statement.writes;
    case 'insert':
      return [statement.target];
    case 'merge':
      return datasetsReadIn(statement.target);
    case 'update':
    case 'delete':
      return datasetsReadIn(statement.targets[0]);
    default:
      return [];
  }
}
