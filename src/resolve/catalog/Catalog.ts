import { cached } from '../../model/cached';
import type { DatasetKind } from '../../model/lineage';
import type { LinkedStatement } from '../../model/linked';
import type { DatasetRef, Doubt } from '../../model/query';
import type { DatasetStore } from './DatasetStore';
import { FileNames } from './FileNames';
import { GivenSchema, type Schema } from './GivenSchema';
import { type Definition, History } from './History';
import { Locations } from './Locations';
import { tableDefinedBy } from './mentions';
import type { Shape } from './Shape';
import type { StoredDataset } from './StoredDataset';
import type { NamedTable } from './spellings';
import { type Place, TableNames } from './TableNames';

/** A dataset as one statement sees it. */
export interface Table {
  shape: Shape;
  /** Set where the name only probably means this dataset. */
  doubt?: Doubt;
}

/** Every dataset of the project, with the columns that it has at each point. */
export class Catalog {
  readonly names: TableNames;
  private readonly given: GivenSchema;
  private readonly locations = new Locations<NamedTable>();
  private readonly files = new FileNames();
  private readonly histories = new Map<string, History>();
  /** By the index of their statement. */
  private readonly definitions = new Map<number, { table: NamedTable; definition: Definition }>();

  constructor(
    statements: LinkedStatement[],
    schema: Schema,
    private readonly datasets: DatasetStore,
  ) {
    this.names = new TableNames(statements);
    this.given = new GivenSchema(schema);
    const placed = statements.map((linked, index) => ({
      linked,
      place: { context: linked, file: linked.file, index },
    }));
    for (const { linked, place } of placed) this.record(linked, place);
    // Only once every LOCATION is known can a path be told from a table.
    for (const { linked, place } of placed) this.recordFileWrite(linked, place);
  }

  /** `onUnresolved` hears of each statement that would say more about the columns, had it been resolved already. */
  table(ref: DatasetRef, place: Place, onUnresolved: (index: number) => void): Table {
    const named = ref.kind === 'table' ? this.names.find(ref, place) : this.tableStoredAt(ref);
    if (!named) {
      const { dataset, doubt } = this.fileOrTopic(ref);
      const writesIt = this.definitions.get(place.index)?.table.id === dataset.id;
      return { shape: writesIt ? this.undefinedShape(dataset) : this.shapeAt(dataset, place, onUnresolved), doubt };
    }
    const dataset = this.datasetOf(named, ref.kind === 'table' ? place.index : Number.POSITIVE_INFINITY);
    return { shape: this.shapeAt(dataset, place, onUnresolved), doubt: named.doubt };
  }

  /** The dataset that the statement at `index` defines, as it is before that. */
  definedBy(index: number): Table | undefined {
    const table = this.definitions.get(index)?.table;
    return table && { shape: this.undefinedShape(this.datasetOf(table, index)), doubt: table.doubt };
  }

  define(index: number, shape: Shape): void {
    const definition = this.definitions.get(index)?.definition;
    if (definition) definition.shape = shape;
  }

  /** A dataset as the whole project leaves it. */
  finalShape(dataset: StoredDataset): Shape {
    const shape = this.shapeAt(dataset, undefined, () => {});
    return shape.dataset === dataset ? shape : this.undefinedShape(dataset);
  }

  dataset(id: string, kind: DatasetKind): StoredDataset {
    return this.datasets.get(id, kind, this.given).dataset;
  }

  private shapeAt(dataset: StoredDataset, place: Place | undefined, onUnresolved: (index: number) => void): Shape {
    const history = this.histories.get(dataset.id);
    if (!history) return this.undefinedShape(dataset);
    let best: Definition | undefined;
    for (const definition of history.candidatesAt(place)) {
      if (!definition.shape) onUnresolved(definition.index);
      else if (!best || definition.shape.closed) best = definition;
      if (best?.shape?.closed) break;
    }
    const given = this.undefinedShape(dataset);
    if (!best?.shape || (given.closed && !best.shape.closed)) return history.alteredAt(place, given);
    return history.alteredAt(place, best.shape, best);
  }

  /** Its shape if no file defines it. */
  private undefinedShape({ id, kind }: StoredDataset): Shape {
    return this.datasets.get(id, kind, this.given).given;
  }

  private datasetOf({ id, written, temp }: NamedTable, index: number): StoredDataset {
    const dataset = this.dataset(id, temp ? 'temp' : 'table');
    if (written !== undefined) dataset.spelled(written, index);
    return dataset;
  }

  tableStoredAt(ref: DatasetRef): NamedTable | undefined {
    return ref.kind === 'file' ? this.locations.at(ref.path) : undefined;
  }

  private fileOrTopic(ref: DatasetRef): { dataset: StoredDataset; doubt?: Doubt } {
    if (ref.kind !== 'file')
      return { dataset: this.dataset(`kafka:${ref.kind === 'topic' ? ref.name : ref.written}`, 'topic') };
    const { id, doubt } = this.files.find(ref.path);
    return { dataset: this.dataset(id, 'file'), doubt };
  }

  /** A file has the columns that are written to it, which is how a later LOAD DATA can map them. */
  private recordFileWrite({ statement }: LinkedStatement, place: Place): void {
    if (statement.kind !== 'insert' || statement.target.kind !== 'file' || this.tableStoredAt(statement.target)) return;
    const { dataset } = this.fileOrTopic(statement.target);
    this.addDefinition({ id: dataset.id }, { ...place, secondary: false });
  }

  private addDefinition(table: NamedTable, definition: Definition): void {
    this.historyOf(table).define(definition);
    this.definitions.set(definition.index, { table, definition });
  }

  private record(linked: LinkedStatement, place: Place): void {
    const { statement } = linked;
    const defined = tableDefinedBy(statement);
    if (defined) {
      const table = this.names.findDefined(defined, linked, place);
      this.addDefinition(table, { ...place, secondary: statement.kind === 'move' || table.doubt !== undefined });
      if (statement.kind === 'create' && statement.as === 'view' && !table.temp)
        this.dataset(table.id, 'view').kind = 'view';
      // A temp over a path is a reader of that path, and no other script could see it.
      if (statement.kind === 'create' && statement.location && !table.temp) {
        this.locations.add(statement.location, { id: table.id });
      }
    }
    if (statement.kind === 'alter') {
      const table = this.names.find(statement.target, place);
      const actions = statement.actions.filter(({ kind }) => kind !== 'location');
      if (actions.length > 0) this.historyOf(table).alter({ ...place, actions });
      for (const action of statement.actions) {
        if (action.kind === 'location') this.locations.add(action.location, { id: table.id });
      }
    }
  }

  private historyOf({ id }: NamedTable): History {
    return cached(this.histories, id, () => new History());
  }
}
