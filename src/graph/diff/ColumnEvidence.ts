import type { Column } from '../../model/lineage';
import type { LineageGraph } from '../LineageGraph';
import { placeKey, STAR } from '../place';
import { sqlWords } from '../sqlWords';

/** A dataset lists the columns that are read from it as well as those it has, so being listed proves little. */
export class ColumnEvidence {
  readonly graph: LineageGraph;
  private readonly undeclared: Set<string>;

  constructor(graph: LineageGraph) {
    this.graph = graph;
    this.undeclared = new Set(
      graph.lineage.problems
        .filter(({ code }) => code === 'missing-column')
        .map(({ params }) => placeKey({ dataset: params?.dataset ?? '', column: params?.column ?? '' })),
    );
  }

  /** Makes the test for whether a dataset has a column. Its answer is undefined where the project does not tell. */
  testFor(id: string): (name: string) => boolean | undefined {
    const columns = new Map<string, Column>(this.graph.dataset(id)?.columns.map((column) => [column.name, column]));
    const writers = this.graph.jobsOf(id, 'upstream');
    const isDefined = [...columns.values()].some(({ type }) => type);
    const isFilled = (name: string) => this.graph.columnEdges(id, 'upstream', name).length > 0;
    const isOpen = !isDefined && (this.graph.tableEdges(id, 'upstream').length === 0 || isFilled(STAR));
    let written: Set<string> | undefined;

    return (name) => {
      const column = columns.get(name);
      if (this.undeclared.has(placeKey({ dataset: id, column: name }))) return false;
      if (column && (isDefined || isFilled(name))) return true;
      if (isOpen) return undefined;
      if (!column) return false;
      // A constant fills a column and makes no edge.
      written ??= new Set(writers.flatMap(({ sql = '' }) => sqlWords(sql)));
      return written.has(name) || writers.some(({ sql }) => !sql) || !this.isRead(id, name);
    };
  }

  private isRead(id: string, name: string): boolean {
    return this.graph.columnEdges(id, 'downstream', name).length > 0;
  }
}
