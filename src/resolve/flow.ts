import type { ColumnInfluence, DirectSubtype } from '../model/lineage';
import type { Clause, Doubt } from '../model/query';
import type { StoredColumn } from './catalog/StoredDataset';
import { confidenceOf, weaker } from './doubts';

export type Subtype = DirectSubtype | ColumnInfluence;

/** One stored column that a value comes from, and how. */
export interface Origin {
  readonly column: StoredColumn;
  /** The column's, as the definition in force gives it. */
  readonly type: string | undefined;
  readonly subtype: Subtype;
  readonly doubt: Doubt | undefined;
  /** The last expression on the way that is more than a name. */
  readonly clause: Clause | undefined;
  /** All that an ambiguous name may have meant, this column among it. */
  readonly candidates: readonly Flow[] | undefined;
}

/** All that a value comes from. A constant's is empty. */
export type Flow = readonly Origin[];

export const CONSTANT: Flow = [];

/** Each step hides those below it: a sum of products is an aggregation, and a condition on a sum is a condition. */
const STRENGTH: Record<Subtype, number> = { IDENTITY: 0, TRANSFORMATION: 1, AGGREGATION: 2, CONDITIONAL: 3, WINDOW: 3 };

function isDirect(subtype: Subtype): subtype is DirectSubtype {
  return STRENGTH[subtype] < STRENGTH.CONDITIONAL;
}

export function compose(outer: Subtype, inner: Subtype): Subtype {
  return STRENGTH[outer] >= STRENGTH[inner] ? outer : inner;
}

export function flowFrom(column: StoredColumn, type?: string): Flow {
  return [{ column, type, subtype: 'IDENTITY', doubt: undefined, clause: undefined, candidates: undefined }];
}

/** The flow after one more step, which `clause` shows. */
export function through(flow: Flow, subtype: Subtype, clause?: Clause): Flow {
  if (subtype === 'IDENTITY' && !clause) return flow;
  return flow.map((origin) => {
    const composed = compose(subtype, origin.subtype);
    if (composed === origin.subtype && !clause) return origin;
    const { column, type, doubt, candidates } = origin;
    return { column, type, subtype: composed, doubt, clause: clause ?? origin.clause, candidates };
  });
}

export function doubted(flow: Flow, doubt: Doubt | undefined): Flow {
  return doubt ? flow.map((origin) => ({ ...origin, doubt: weaker(origin.doubt, doubt) })) : flow;
}

/** The same for two flows that come from the same columns. */
export function keyOf(flow: Flow): string {
  return flow.map(({ column }) => column.number).join();
}

/** For a value that was worked out elsewhere, whose spans mean nothing in this file. */
export function withoutClauses(flow: Flow): Flow {
  return flow.map((origin) => (origin.clause ? { ...origin, clause: undefined } : origin));
}

/**
 * Joins flows, and keeps for each column one direct origin and one of each indirect kind. That is what stops
 * stacked diamonds of CTEs from doubling at every level.
 */
export function merged(flows: readonly Flow[]): Flow {
  if (flows.length <= 1) return flows[0] ?? CONSTANT;
  if (flows.length === 2) {
    const first = flows[0] as Flow;
    const second = flows[1] as Flow;
    const areApart = first.length === 1 && second.length === 1 && first[0]?.column !== second[0]?.column;
    if (areApart) return [first[0] as Origin, second[0] as Origin];
  }
  const kept = new Map<number, Origin>();
  for (const flow of flows) {
    for (const origin of flow) {
      const key = origin.column.number * 3 + (origin.subtype === 'WINDOW' ? 2 : isDirect(origin.subtype) ? 0 : 1);
      const rival = kept.get(key);
      if (!rival || outranks(origin, rival)) kept.set(key, origin);
    }
  }
  return [...kept.values()];
}

function outranks(a: Origin, b: Origin): boolean {
  const surer = confidenceOf(a.doubt) - confidenceOf(b.doubt);
  return surer > 0 || (surer === 0 && STRENGTH[a.subtype] > STRENGTH[b.subtype]);
}
