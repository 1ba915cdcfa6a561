import { addToGroup } from '../../model/groupBy';
import type { Dataset } from '../../model/lineage';
import type { DatasetRef } from '../../model/query';
import type { Sighting } from '../../model/runs';

/** Finds the dataset of the code that a run means, and makes those that the code never names. */
export class RunDatasets {
  readonly all: Map<string, Dataset>;
  /** The tables of the code, by each shorter name that they end in. */
  private readonly byEnding = new Map<string, string[]>();
  private readonly inCode: Set<string>;
  private readonly tablesByPath = new Map<string, DatasetRef>();

  constructor(
    datasets: Dataset[],
    sightings: Sighting[],
    private readonly tableAt: (path: string) => string | undefined,
  ) {
    this.all = new Map(datasets.map((dataset) => [dataset.id, dataset]));
    this.inCode = new Set(datasets.filter(({ kind }) => kind === 'table' || kind === 'view').map(({ id }) => id));
    for (const id of this.inCode) {
      for (const ending of endingsOf(id.split('.'))) addToGroup(this.byEnding, ending, id);
    }
    for (const { path, dataset } of sightings) if (path) this.tablesByPath.set(path, dataset);
    for (const sighting of sightings) this.describe(sighting);
  }

  /** The table of the code that has this name, with fewer or more qualifiers. */
  tableNamed(parts: string[]): string | undefined {
    const id = parts.join('.').replace(/^default\./, '');
    if (this.inCode.has(id)) return id;
    const longer = this.byEnding.get(id) ?? [];
    return longer.length === 1 ? longer[0] : endingsOf(parts).find((ending) => this.inCode.has(ending));
  }

  idOf(ref: DatasetRef): string {
    switch (ref.kind) {
      case 'topic':
        return this.made(`kafka:${ref.name}`, ref.name, 'topic');
      case 'table':
        return (
          this.tableNamed(ref.parts) ?? this.made(ref.parts.join('.').replace(/^default\./, ''), ref.written, 'table')
        );
      case 'file': {
        const table = this.tablesByPath.get(ref.path.replace(/(?:\/[^/=]+=[^/]*)+$/, ''));
        return table ? this.idOf(table) : (this.tableAt(ref.path) ?? this.made(ref.path, ref.path, 'file'));
      }
    }
  }

  /** Adds what the code did not know. The resolver's own objects stay as they are. */
  describe({ dataset: ref, columns = [], comment, owner }: Sighting): void {
    const known = this.all.get(this.idOf(ref)) as Dataset;
    if (columns.length === 0 && !comment && !owner) return;
    const names = new Set(known.columns.map(({ name }) => name));
    const added = columns.filter(({ name }) => !names.has(name) && names.add(name));
    this.all.set(known.id, {
      ...known,
      ...(comment && !known.comment && { comment }),
      ...(owner && !known.owner && { owner }),
      columns: known.columns.concat(added),
    });
  }

  private made(id: string, name: string, kind: Dataset['kind']): string {
    if (!this.all.has(id)) this.all.set(id, { id, name, kind, columns: [] });
    return id;
  }
}

/** `b.c` and `c`, for `a.b.c`. */
function endingsOf(parts: string[]): string[] {
  return parts.slice(1).map((_, index) => parts.slice(index + 1).join('.'));
}
