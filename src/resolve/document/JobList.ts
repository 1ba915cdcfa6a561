import { cached } from '../../model/cached';
import type { ColumnEdge, Job, TableEdge } from '../../model/lineage';
import type { FileFinding } from '../../model/linked';
import type { Clause } from '../../model/query';
import { blankSecrets } from '../../model/secrets';
import type { Statement } from '../../model/statement';
import type { Catalog } from '../catalog/Catalog';
import type { StoredDataset } from '../catalog/StoredDataset';
import { confidenceOf, weaker } from '../doubts';
import type { Write } from '../statements/write';
import { withoutUndefined } from './containerJobs';
import type { DatasetList } from './DatasetList';
import type { Evidence } from './Evidence';
import { type Edges, edgesOf, type JobSetting } from './edgesOf';
import type { JobRuns } from './groupJobs';

/** The costly parts of a job. */
interface JobContent {
  setting: Pick<JobSetting, 'id' | 'target' | 'doubt'>;
  sql: string | undefined;
  edges: Edges;
}

export type JobContents = Map<Write, JobContent>;

/** Turns traced statements into jobs and edges. */
export class JobList {
  readonly jobs: Job[] = [];
  readonly tableEdges: TableEdge[] = [];
  readonly columnEdges: ColumnEdge[] = [];
  readonly findings: FileFinding[] = [];
  /** For the next run. */
  readonly contents: JobContents = new Map();
  private readonly timesUsed = new Map<string, number>();

  constructor(
    private readonly catalog: Catalog,
    private readonly datasets: DatasetList,
    private readonly evidence: Evidence,
    private readonly earlier: JobContents,
  ) {}

  add({ linked, runs }: JobRuns): void {
    const { datasets } = this;
    const { file, statement: whole } = linked;
    const [{ statement, target: written, kind: ownKind }] = runs;
    const effects = runs.flatMap((run) => [...run.effects.all()]);
    for (const finding of effects.flatMap(({ findings }) => findings)) this.findings.push({ ...finding, file });
    // `SELECT 1` moves no data.
    if (typeof written !== 'object' && effects.every(({ reads }) => reads.size === 0)) return;

    const target = written === 'result' ? this.newResult(file) : written?.shape.dataset;
    const { kind = ownKind, name } = whole.job ?? {};
    const id = this.unique(
      blankSecrets(
        `${file}#${kind}:${name ?? (typeof written === 'object' ? target?.name.toLowerCase() : written) ?? ''}`,
      ),
    );
    const own = weaker(whole.doubt, linked.doubt);
    const doubt = weaker(own, typeof written === 'object' ? written.doubt : undefined);

    const { sql, edges } = this.contentOf(runs, whole, { id, target, doubt });
    const { reads, tableEdges, columnEdges, touched } = edges;
    for (const column of touched) datasets.touch(column);
    for (const dataset of target ? [...reads, target] : reads) datasets.add(dataset);
    for (const edge of tableEdges) this.tableEdges.push(edge);
    for (const edge of columnEdges) this.columnEdges.push(edge);

    this.jobs.push(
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

  /** An earlier run's stands if the statement was not traced again, and no other statement had a say in it. */
  private contentOf(runs: JobRuns['runs'], whole: Statement, setting: JobContent['setting']): JobContent {
    const { evidence } = this;
    const earlier = runs.length === 1 ? this.earlier.get(runs[0]) : undefined;
    const { id, target, doubt } = setting;
    if (earlier?.setting.id === id && earlier.setting.target === target && earlier.setting.doubt === doubt) {
      this.contents.set(runs[0], earlier);
      return earlier;
    }

    const text = runs[0].statement.sql ?? whole.sql;
    const sql = text && blankSecrets(text);
    // The expressions of plain SQL are parts of its text, so they hold no secret if it holds none.
    const isClean = sql !== undefined && sql === text && !whole.job;
    const blanked = new Map<Clause, string>();
    const blank = (clause: Clause) =>
      isClean ? clause.text : cached(blanked, clause, () => blankSecrets(clause.text));
    const { consulted } = evidence;
    const content = { setting, sql, edges: edgesOf(runs, { id, target, doubt, blank, evidence }) };
    if (runs.length === 1 && evidence.consulted === consulted) this.contents.set(runs[0], content);
    return content;
  }

  /** Always numbered, so that its id is never that of a temp table named `result`. */
  private newResult(file: string): StoredDataset {
    const result = this.catalog.dataset(`result@${file}#${this.count(`result@${file}`)}`, 'result');
    result.name = 'result';
    return result;
  }

  /** Ids hold no line numbers, so those that would be the same are numbered in order. */
  private unique(id: string): string {
    const number = this.count(id);
    return number === 1 ? id : `${id}~${number}`;
  }

  private count(id: string): number {
    const times = (this.timesUsed.get(id) ?? 0) + 1;
    this.timesUsed.set(id, times);
    return times;
  }
}
