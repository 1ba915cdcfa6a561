import type { Lineage } from '../model/lineage';
import type { FileFinding, LinkedProject } from '../model/linked';
import { blankSecrets } from '../model/secrets';
import { Catalog } from './catalog/Catalog';
import type { Schema } from './catalog/GivenSchema';
import { containerJobs, withoutUndefined } from './document/containerJobs';
import { DatasetList } from './document/DatasetList';
import { edgesOf } from './document/edgesOf';
import { groupJobs, type JobRuns } from './document/groupJobs';
import { proveColumns } from './document/settleAmbiguity';
import { confidenceOf, weaker } from './doubts';
import { traceProject } from './traceProject';

/** The document but for its problems and its jobs' lines, which take the files' texts to place. */
export interface Resolved extends Pick<Lineage, 'datasets' | 'jobs' | 'tableEdges' | 'columnEdges'> {
  findings: FileFinding[];
  /** The id of the table at or under whose LOCATION a path lies. */
  tableAt(path: string): string | undefined;
}

/** Gives a linked project its meaning: which datasets its names stand for, and where each column comes from. */
export function resolve({ statements, containers }: LinkedProject, schema: Schema): Resolved {
  const catalog = new Catalog(statements, schema);
  const traced = traceProject(statements, catalog);
  proveColumns(traced);

  const builder = new Builder(catalog);
  for (const { shape } of traced) for (const dataset of shape?.datasets ?? []) builder.datasets.add(dataset, shape);
  for (const job of groupJobs(traced)) builder.add(job);
  const { resolved } = builder;
  return {
    ...resolved,
    tableAt: (path) => catalog.tableStoredAt({ kind: 'file', path })?.id,
    datasets: builder.datasets.toDatasets(catalog),
    jobs: [...containerJobs(containers, resolved.jobs), ...resolved.jobs],
  };
}

class Builder {
  readonly datasets = new DatasetList();
  readonly resolved: Omit<Resolved, 'datasets' | 'tableAt'> = {
    jobs: [],
    tableEdges: [],
    columnEdges: [],
    findings: [],
  };
  private readonly timesUsed = new Map<string, number>();

  constructor(private readonly catalog: Catalog) {}

  add({ linked, runs }: JobRuns): void {
    const { datasets, resolved } = this;
    const { file, statement: whole } = linked;
    const [{ statement, target: written, kind: ownKind }] = runs;
    const effects = runs.flatMap((run) => [...run.effects.all()]);
    for (const finding of effects.flatMap(({ findings }) => findings)) resolved.findings.push({ ...finding, file });
    // `SELECT 1` moves no data.
    if (typeof written !== 'object' && effects.every(({ reads }) => reads.size === 0)) return;

    const target = written === 'result' ? this.newResult(file) : written?.shape.dataset;
    const { kind = ownKind, name } = whole.job ?? {};
    const id = this.unique(blankSecrets(`${file}#${kind}:${name ?? target?.name.toLowerCase() ?? ''}`));
    const own = weaker(whole.doubt, linked.doubt);
    const doubt = weaker(own, typeof written === 'object' ? written.doubt : undefined);

    const text = statement.sql ?? whole.sql;
    const sql = text && blankSecrets(text);
    // The expressions of plain SQL are parts of its text, so they hold no secret if it holds none.
    const blank = sql !== undefined && sql === text && !whole.job ? (same: string) => same : blankSecrets;
    const { reads, tableEdges, columnEdges } = edgesOf(runs, { id, target, doubt, blank, datasets });
    for (const dataset of target ? [...reads, target] : reads) datasets.add(dataset);
    for (const edge of tableEdges) resolved.tableEdges.push(edge);
    for (const edge of columnEdges) resolved.columnEdges.push(edge);

    resolved.jobs.push(
      withoutUndefined({
        id,
        kind,
        name,
        file,
        line: 0,
        span: statement.span,
        sql,
        dialect: whole.dialect,
        parent: linked.parent,
        reads: reads.map((dataset) => dataset.id).sort(),
        writes: target ? [target.id] : [],
        confidence: confidenceOf(own),
        condition: linked.condition && blankSecrets(linked.condition),
        dynamic: linked.dynamic || undefined,
      }),
    );
  }

  private newResult(file: string) {
    const id = this.unique(`result@${file}`);
    const result = this.catalog.dataset(id, 'result');
    result.name = `result${id.slice(`result@${file}`.length)}`;
    return result;
  }

  /** Ids hold no line numbers, so those that would be the same are numbered in order. */
  private unique(id: string): string {
    const times = (this.timesUsed.get(id) ?? 0) + 1;
    this.timesUsed.set(id, times);
    return times === 1 ? id : `${id}~${times}`;
  }
}
