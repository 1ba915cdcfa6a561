import { addToGroup, groupBy } from '../model/groupBy';
import type { ColumnEdge, Dataset, Job, Lineage, TableEdge } from '../model/lineage';
import { type Direction, nearEnd } from './place';

/** What lies on one side of a dataset. */
interface Side {
  tableEdges: TableEdge[];
  columnEdges: ColumnEdge[];
  /** Made on first use, since most datasets' columns are never asked about. */
  byColumn?: Map<string | null, ColumnEdge[]>;
  jobs: Job[];
}

/** An index over a Lineage, so that a question costs as much as its answer and not as much as the project. */
export class LineageGraph {
  readonly lineage: Lineage;
  private readonly datasets: Map<string, Dataset>;
  private readonly jobs: Map<string, Job>;
  private readonly sides = { upstream: new Map<string, Side>(), downstream: new Map<string, Side>() };
  private readonly children = new Map<string, Job[]>();
  private readonly withColumns = new Set<Direction>();
  private readonly jobsWithEdges = new Set<string>();

  constructor(lineage: Lineage) {
    this.lineage = lineage;
    this.datasets = new Map(lineage.datasets.map((dataset) => [dataset.id, dataset]));
    this.jobs = new Map(lineage.jobs.map((job) => [job.id, job]));
    for (const edge of lineage.tableEdges) {
      this.side(edge.to, 'upstream').tableEdges.push(edge);
      this.side(edge.from, 'downstream').tableEdges.push(edge);
      this.jobsWithEdges.add(edge.job);
    }
    for (const job of lineage.jobs) if (job.parent) addToGroup(this.children, job.parent, job);
    for (const job of lineage.jobs) {
      if (this.children.has(job.id)) continue;
      for (const id of job.writes) this.side(id, 'upstream').jobs.push(job);
      for (const id of job.reads) this.side(id, 'downstream').jobs.push(job);
    }
  }

  dataset(id: string): Dataset | undefined {
    return this.datasets.get(id);
  }

  job(id: string): Job | undefined {
    return this.jobs.get(id);
  }

  /** The jobs that a procedure, script or workflow holds. */
  jobsIn(parent: string): readonly Job[] {
    return this.children.get(parent) ?? [];
  }

  /** The statements and steps that write a dataset (upstream) or read it (downstream), without what holds them. */
  jobsOf(id: string, direction: Direction): readonly Job[] {
    return this.sides[direction].get(id)?.jobs ?? [];
  }

  /** False for DELETE, `INSERT … VALUES` and the like, which touch datasets and join none. */
  joinsTables(job: Job): boolean {
    return this.jobsWithEdges.has(job.id);
  }

  tableEdges(id: string, direction: Direction): readonly TableEdge[] {
    return this.sides[direction].get(id)?.tableEdges ?? [];
  }

  /** Of one column, of the rows (null) or, with `column` left out, all of the dataset's. */
  columnEdges(id: string, direction: Direction, column?: string | null): readonly ColumnEdge[] {
    this.indexColumns(direction);
    const side = this.sides[direction].get(id);
    if (!side || column === undefined) return side?.columnEdges ?? [];
    side.byColumn ??= groupBy(side.columnEdges, (edge) => nearEnd<ColumnEdge['to']>(edge, direction).column);
    return side.byColumn.get(column) ?? [];
  }

  /** They are most of a project, and many questions are about tables alone. */
  private indexColumns(direction: Direction): void {
    if (this.withColumns.has(direction)) return;
    this.withColumns.add(direction);
    let last: { id: string; side: Side } | undefined;
    for (const edge of this.lineage.columnEdges) {
      const id = nearEnd<ColumnEdge['to']>(edge, direction).dataset;
      if (last?.id !== id) last = { id, side: this.side(id, direction) };
      last.side.columnEdges.push(edge);
    }
  }

  private side(id: string, direction: Direction): Side {
    let side = this.sides[direction].get(id);
    if (!side) {
      side = { tableEdges: [], columnEdges: [], jobs: [] };
      this.sides[direction].set(id, side);
    }
    return side;
  }
}
