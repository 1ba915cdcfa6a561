import type { Context, LinkedStatement } from '../../model/linked';
import type { Doubt, TableName } from '../../model/query';
import { blankSecrets } from '../../model/secrets';
import { follows } from '../dialectRules';
import { guess, weaker } from '../doubts';
import { connectedTo } from './connectedTo';
import { comparablePath } from './Locations';
import { tableDefinedBy, tablesFilledBy } from './mentions';
import { datasetsReadIn } from './namesIn';

/** Where a name is used. */
export interface Place {
  context: Context;
  file: string;
  /** The position of its statement in the project. */
  index: number;
}

export interface NamedTable {
  id: string;
  /** In the user's own letter case. */
  written?: string;
  temp?: boolean;
  doubt?: Doubt;
}

/** What the project does with one full name. */
interface Usage {
  files: Set<string>;
  defined: boolean;
  /** Made from a query, or as a Flink table's alias. Unlike plain DDL, that is no table kept in some other database. */
  derived: boolean;
  location?: string;
}

/** Finds the id of the table that a name means: a script's own temp, a table under USE, or one with a longer name. */
export class TableNames {
  /** For each temp's id, the first statement that makes it, and the last that makes or drops it. */
  private readonly temps = new Map<string, { made: number; dropped?: number }>();
  private readonly usages = new Map<string, Usage>();
  /** For each end of a name, the longer names that end in it. */
  private readonly longerNames = new Map<string, string[]>();
  /** Short names that are filled from the very table that they would otherwise join. */
  private readonly keptApart = new Set<string>();

  constructor(statements: LinkedStatement[]) {
    for (const [index, linked] of statements.entries())
      this.survey({ context: linked, file: linked.file, index }, linked);
    for (const linked of statements) this.keepCopiesApart(linked);
  }

  /** Whether a file defines or fills a table of exactly this name. */
  knows(parts: string[]): boolean {
    return this.usages.has(idOf(parts));
  }

  find(name: TableName, place: Place): NamedTable {
    const found = this.findTemp(name, place) ?? this.findLasting(name, place);
    return name.doubt ? { ...found, doubt: weaker(found.doubt, name.doubt) } : found;
  }

  /** The table that a statement defines. A CREATE never means an earlier temp, and uses the first of a search path. */
  findDefined(name: TableName, { statement }: LinkedStatement, place: Place): NamedTable {
    const temp =
      statement.kind === 'create'
        ? statement.temporary && !follows(statement.dialect, 'lastingTemps')
        : statement.kind === 'move' && statement.how === 'rename' && this.findTemp(statement.from, place);
    if (temp || hasTempSigil(name)) return tempIn(place.context.session, name);
    return this.findLasting(name, { ...place, context: firstInSearchPath(place.context) });
  }

  private findTemp(name: TableName, { context, index }: Place): NamedTable | undefined {
    if (name.stored) return undefined;
    const owner = context.sharedTemps?.get(name.parts.at(-1) ?? '');
    if (hasTempSigil(name)) return tempIn(owner ?? context.session, name);
    if (this.temps.size === 0) return undefined;
    const temp = tempIn(owner ?? context.session, name);
    const life = this.temps.get(temp.id);
    if (!life || ((owner ?? context.session) === context.session && life.made >= index)) return undefined;
    // A variable that was filled from a temp may be used after the DROP, so only a real table takes its name back.
    const gone = life.dropped !== undefined && life.dropped < index;
    return gone && this.usages.has(this.findLasting(name, { context, file: '', index }).id) ? undefined : temp;
  }

  private findLasting(name: TableName, { context, file }: Place): NamedTable {
    const spellings = spellingsOf(name, context);
    const named = spellings.find(({ id }) => this.usages.has(id)) ?? spellings[0];
    const inUse = context.searchPath.length > 0 || context.catalog !== undefined;
    if (!inUse) return this.joined(named, file) ?? named;
    // T-SQL finds a bare name in the default schema.
    const inDefaultSchema = `${context.catalog}.dbo.${name.parts.join('.')}`;
    const defaulted = !this.usages.get(named.id)?.defined && this.usages.has(inDefaultSchema);
    return defaulted ? { id: inDefaultSchema } : named;
  }

  private joined({ id }: NamedTable, file: string): NamedTable | undefined {
    const candidates = this.longerNames.get(id);
    if (!candidates) return undefined;
    const own = this.usages.get(id);
    // The same DDL is often kept twice, with and without its database.
    const twin = own?.location && candidates.find((other) => this.usages.get(other)?.location === own.location);
    if (twin) return { id: twin, doubt: guess.shortName(id, twin) };
    if (own?.derived || this.keptApart.has(id)) return undefined;
    // `sales.t` and `main.sales.t` are one candidate, where the first joins the second.
    const isFull = (candidate: string) => !this.joined({ id: candidate }, '');
    const longer = candidates.find(isFull);
    const another = candidates.find((candidate) => candidate !== longer && isFull(candidate));
    const usage = longer === undefined || another !== undefined ? undefined : this.usages.get(longer);
    if (!longer || !usage || (own?.defined && usage.defined)) return undefined;
    if (usage.files.size === 1 && usage.files.has(file) && !own?.defined) return undefined;
    return { id: longer, doubt: guess.shortName(id, longer) };
  }

  private survey(place: Place, linked: LinkedStatement): void {
    const { statement } = linked;
    const defined = tableDefinedBy(statement);
    if (defined) {
      const physical = statement.kind === 'create' ? connectedTo(statement) : [];
      const derived = statement.kind !== 'create' || statement.query !== undefined || physical.length > 0;
      const { id, temp } = this.findDefined(defined, linked, place);
      if (temp) this.temps.set(id, { made: this.temps.get(id)?.made ?? place.index });
      else
        this.note(spellingsOf(defined, linked)[0].id, place.file, {
          defined: true,
          derived,
          location: statement.kind === 'create' ? statement.location : undefined,
        });
      for (const table of physical) if (table.kind === 'table') this.note(idOf(table.parts), place.file);
    }
    for (const name of tablesFilledBy(statement)) {
      const [spelling, another] = spellingsOf(name, linked);
      if (!another && !this.findTemp(name, place)) this.note(spelling.id, place.file);
    }
    for (const name of statement.kind === 'drop' ? statement.targets : []) {
      const life = this.temps.get(tempIn(linked.session, name).id);
      if (life) life.dropped = place.index;
    }
  }

  private note(id: string, file: string, { defined = false, derived = false, location }: Partial<Usage> = {}): void {
    let usage = this.usages.get(id);
    if (!usage) {
      usage = { files: new Set(), defined, derived };
      this.usages.set(id, usage);
      for (let dot = id.indexOf('.'); dot >= 0; dot = id.indexOf('.', dot + 1)) {
        const end = id.slice(dot + 1);
        const longer = this.longerNames.get(end);
        if (longer) longer.push(id);
        else this.longerNames.set(end, [id]);
      }
    }
    usage.files.add(file);
    usage.defined ||= defined;
    usage.derived ||= derived;
    usage.location ??= location && comparablePath(location);
  }

  /** `INSERT INTO orders SELECT … FROM raw.orders` shows that `orders` is not `raw.orders`. */
  private keepCopiesApart(linked: LinkedStatement): void {
    for (const name of tablesFilledBy(linked.statement)) {
      const { id } = spellingsOf(name, linked)[0];
      const longer = this.longerNames.get(id);
      if (!longer || this.keptApart.has(id)) continue;
      const read = datasetsReadIn(linked.statement);
      if (read.some((source) => source.kind === 'table' && longer.includes(idOf(source.parts)))) this.keptApart.add(id);
    }
  }
}

/** Hive's and Flink's. */
const DEFAULT_DATABASE = /^(?:default|(?:default_catalog\.)?default_database)\.(?=[^.]*$)/;

export function idOf(parts: string[]): string {
  const id = (parts.includes('') ? parts.filter(Boolean) : parts).join('.');
  return blankSecrets(id.replace(DEFAULT_DATABASE, ''));
}

/** The full names that USE and the search path can make of a name, in order. */
function spellingsOf({ parts, written }: TableName, { searchPath, catalog }: Context): [NamedTable, ...NamedTable[]] {
  const under = (path: string[]): NamedTable => {
    const outer = catalog !== undefined && path.length < 2 ? [catalog] : path.slice(0, -1);
    const prefix = parts.length === 1 ? [...outer, ...path.slice(-1)] : parts.length === 2 ? outer : [];
    const id = idOf([...prefix, ...parts]);
    return { id, written: id.length > written.length ? [...prefix, written].join('.') : written };
  };
  const [first = [], ...others] = searchPath.filter(([schema]) => schema !== '$user');
  return [under(first), ...(parts.length === 1 ? others.map(under) : [])];
}

function firstInSearchPath(context: Context): Context {
  if (context.searchPath.length < 2) return context;
  return { ...context, searchPath: context.searchPath.filter(([schema]) => schema !== '$user').slice(0, 1) };
}

function hasTempSigil({ parts }: TableName): boolean {
  return /^(?:#|@(?!.*@$))/.test(parts.at(-1) ?? '');
}

const TEMP_SCHEMAS = new Set(['pg_temp', 'global_temp', '_session', 'tempdb']);

function tempIn(session: string, name: TableName): NamedTable {
  const bare = hasTempSigil(name) || (name.parts.length > 1 && TEMP_SCHEMAS.has(name.parts[0] ?? ''));
  const id = idOf(bare ? name.parts.slice(-1) : name.parts);
  // Every session sees T-SQL's `##global` temps.
  return { id: id.startsWith('##') ? id : `${id}@${session}`, written: name.written, temp: true };
}
