import type { TableName } from '../../model/query';
import type { Move, Statement } from '../../model/statement';
import { follows } from '../dialectRules';

/** The table whose columns a statement settles, if it is one that does. */
export function tableDefinedBy(statement: Statement): TableName | undefined {
  if (statement.kind === 'create') return statement.target;
  const copies = statement.kind === 'move' && (statement.how === 'rename' || statement.how === 'clone');
  return copies ? destinationOf(statement) : undefined;
}

function destinationOf({ how, from, to, dialect }: Move): TableName {
  if (how !== 'rename' || to.parts.length > 1 || !follows(dialect, 'renameKeepsSchema')) return to;
  const qualifier = from.written.slice(0, from.written.lastIndexOf('.') + 1);
  return { kind: 'table', parts: [...from.parts.slice(0, -1), ...to.parts], written: qualifier + to.written };
}

/** The tables that a statement puts rows into. UPDATE is left out, since what follows it may be an alias. */
export function tablesFilledBy(statement: Statement): TableName[] {
  switch (statement.kind) {
    case 'insert':
      return statement.target.kind === 'table' ? [statement.target] : [];
    case 'merge': {
      const { target } = statement;
      return target.kind === 'dataset' && target.dataset.kind === 'table' ? [target.dataset] : [];
    }
    case 'recovered':
      return statement.writes.filter((dataset) => dataset.kind === 'table');
    default:
      return [];
  }
}
