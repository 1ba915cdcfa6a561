import { addToGroup } from '../../model/groupBy';
import type { Context, LinkedStatement } from '../../model/linked';
import type { TableName } from '../../model/query';
import { follows } from '../dialectRules';
import { guess, weaker } from '../doubts';
import { connectedTo } from './connectedTo';
import { comparablePath } from './Locations';
import { tableDefinedBy, tablesFilledBy } from './mentions';
import { datasetsReadIn } from './namesIn';
import { firstInSearchPath, hasTempSigil, idOf, type NamedTable, spellingsOf, tempIn } from './spellings';

/** Where a name is used. */
export interface Place {
  context: Context;
  file: string;
  /** The position of its statement in the project. */
  index: number;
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
  /** For each temp's id, the first statement that makes it, and a DROP after which nothing makes it again. */
  private readonly temps = new Map<string, { made: number; dropped?: number }>();
  private readonly usages = new Map<string, Usage>();
  /** For each end of a name, the longer names that end in it. */
  private readonly longerNames = new Map<string, string[]>();
  /** Short names that are copied from or to the very table that they would otherwise join. */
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
        addToGroup(this.longerNames, id.slice(dot + 1), id);
      }
    }
    usage.files.add(file);
    usage.defined ||= defined;
    usage.derived ||= derived;
    usage.location ??= location && comparablePath(location);
  }

  /** `INSERT INTO orders SELECT … FROM raw.orders` shows that `orders` is not `raw.orders`, and so does the reverse. */
  private keepCopiesApart(linked: LinkedStatement): void {
    for (const name of tablesFilledBy(linked.statement)) {
      const { id } = spellingsOf(name, linked)[0];
      const short = id.slice(id.indexOf('.') + 1);
      const hasDefinedEnd = short !== id && this.usages.get(short)?.defined;
      if (!this.longerNames.has(id) && !hasDefinedEnd) continue;
      for (const source of datasetsReadIn(linked.statement)) {
        const read = source.kind === 'table' ? spellingsOf(source, linked)[0].id : '';
        if (read.endsWith(`.${id}`)) this.keptApart.add(id);
        else if (hasDefinedEnd && read === short) this.keptApart.add(short);
      }
    }
  }
}
