import type { ColumnEdge, TableEdge } from '../../model/lineage';
import type { Clause, Doubt } from '../../model/query';
import type { StoredColumn, StoredDataset } from '../catalog/StoredDataset';
import { confidenceOf, weaker } from '../doubts';
import { type Flow, merged } from '../flow';
import type { Field } from '../Relation';
import type { Write } from '../statements/write';
import type { Effects, Influence } from '../trace/Effects';
import type { Evidence } from './Evidence';

export interface Edges {
  reads: StoredDataset[];
  tableEdges: TableEdge[];
  columnEdges: ColumnEdge[];
  /** The columns that it writes or that its edges start at. */
  touched: StoredColumn[];
}

export interface JobSetting {
  id: string;
  target: StoredDataset | undefined;
  /** Applies to all of the job's edges. */
  doubt: Doubt | undefined;
  /** A clause's text, fit to be shown. */
  blank: (clause: Clause) => string;
  evidence: Evidence;
}

/** The edges of one job, from each time that its statement runs. */
export function edgesOf(runs: Write[], { id, target, doubt, blank, evidence }: JobSetting): Edges {
  const effects = runs.flatMap((run) => [...run.effects.all()]);
  const reads = new Map<StoredDataset, Doubt | undefined>();
  for (const { reads: some } of effects) {
    for (const [dataset, unsure] of some) if (!unsure || !reads.has(dataset)) reads.set(dataset, unsure);
  }
  const mode = runs[0]?.edges;
  if (!target || mode === 'none') {
    const changesInPlace = runs[0]?.kind === 'delete';
    return {
      reads: [...reads.keys()].filter((read) => !changesInPlace || read !== target),
      tableEdges: [],
      columnEdges: [],
      touched: [],
    };
  }

  const doubtsReads = [...reads.values()].some(Boolean);
  const columnEdges: ColumnEdge[] = [];
  const touched: StoredColumn[] = [];
  const endAt = (column: StoredColumn) => {
    touched.push(column);
    column.end ??= { dataset: column.dataset.id, column: column.name };
    return column.end;
  };
  const add = (
    from: StoredColumn,
    to: ColumnEdge['to'],
    subtype: ColumnEdge['subtype'],
    clause?: Clause,
    own?: Doubt,
  ) => {
    const unsure = weaker(weaker(own, doubtsReads ? reads.get(from.dataset) : undefined), doubt);
    const type = to.column !== null && subtype !== 'CONDITIONAL' && subtype !== 'WINDOW' ? 'DIRECT' : 'INDIRECT';
    const start = endAt(from);
    const confidence = confidenceOf(unsure);
    const edge: ColumnEdge = clause
      ? { from: start, to, job: id, type, subtype, expression: blank(clause), span: clause.span, confidence }
      : { from: start, to, job: id, type, subtype, confidence };
    if (unsure) edge.reason = unsure.reason;
    columnEdges.push(edge);
  };

  let feedsItself = false;
  for (const { name, flow, clause } of fieldsByName(runs)) {
    const to = endAt(target.column(name));
    for (const candidate of flow) {
      const origin = evidence.settle(candidate);
      if (!origin) continue;
      add(origin.column, to, origin.subtype, origin.clause ?? clause, origin.doubt);
      feedsItself ||= origin.column.dataset === target;
    }
  }
  const everyRow = { dataset: target.id, column: null };
  for (const { subtype, column, clause, doubt: own } of strongest(effects, evidence)) {
    add(column, everyRow, subtype, clause, own);
  }

  if (feedsItself) reads.set(target, reads.get(target));
  else if (mode === 'if-fed') reads.delete(target);
  const tableEdges = [...reads].map(([from, own]): TableEdge => {
    const unsure = weaker(own, doubt);
    return {
      from: from.id,
      to: target.id,
      job: id,
      confidence: confidenceOf(unsure),
      ...(unsure && { reason: unsure.reason }),
    };
  });
  return { reads: [...reads.keys()], tableEdges, columnEdges, touched };
}

/** A column may be written several times: by each branch of a MERGE, or each call of a procedure. */
function fieldsByName(runs: Write[]): Iterable<Field> {
  const fields = new Map<string, Field>();
  const shown = ({ flow, clause }: Field): Flow =>
    flow.map((origin) => ({ ...origin, clause: origin.clause ?? clause }));
  for (const run of runs) {
    for (const field of run.fields) {
      const earlier = fields.get(field.name);
      fields.set(field.name, earlier ? { ...earlier, flow: merged([shown(earlier), shown(field)]) } : field);
    }
  }
  return fields.values();
}

const ROW_INFLUENCES = ['JOIN', 'FILTER', 'GROUP_BY', 'SORT'];

/** One influence of each kind for each column: the surest, and of those the first. */
function strongest(effects: Effects[], evidence: Evidence) {
  const kept = new Map<number, Omit<Influence, 'flow'> & { column: StoredColumn; doubt?: Doubt }>();
  for (const { subtype, flow, clause } of effects.flatMap(({ influences }) => influences)) {
    for (const candidate of flow) {
      const origin = evidence.settle(candidate);
      if (!origin) continue;
      const key = origin.column.number * ROW_INFLUENCES.length + ROW_INFLUENCES.indexOf(subtype);
      const rival = kept.get(key);
      if (rival && confidenceOf(rival.doubt) >= confidenceOf(origin.doubt)) continue;
      kept.set(key, { subtype, clause, column: origin.column, doubt: origin.doubt });
    }
  }
  return kept.values();
}
