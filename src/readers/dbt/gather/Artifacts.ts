import type { Column, Span } from '../../../model/lineage';
import type { Finding } from '../../../model/reading';
import type { Dict, Value } from '../../../sql/jinja/value';
import type { TextFile } from '../../format';
import type { Code, Resource, Table } from '../project';
import { at, configure, dictAt, listAt, textAt } from '../settings';
import { valueOfData } from '../valueOfData';
import { describe } from './properties';

/** A model, seed, snapshot, source or hook as a manifest or a catalog has it. */
export interface Entry {
  path: string;
  packageName: string;
  /** What `ref` or `source` calls it. */
  keys: string[];
  resource: Omit<Resource, 'project'>;
  raw?: string;
  compiled?: string;
}

const KINDS = new Set(['model', 'seed', 'snapshot', 'source', 'operation']);
/** A node's id where it opens the node, or one of its texts. Before dbt 1.3 those were `…_sql`. */
const LANDMARK = /"(\w+\.[^"\\]+)"\s*:\s*(?:\[\s*)?\{|"(raw|compiled)_(?:code|sql)"\s*:\s*"([^"\\]*(?:\\.[^"\\]*)*)"/g;
const NAME_PART = /"((?:[^"]|"")*)"|`([^`]*)`|\[([^\]]*)\]|([^.]+)/g;

/** What a folder's `manifest.json` and `catalog.json` files hold. Where several have a node, the first counts. */
export class Artifacts {
  /** By unique id, such as `model.shop.orders`. */
  readonly entries = new Map<string, Entry>();
  /** By package, the text of each macro by its name. */
  readonly macros = new Map<string, Map<string, string>>();
  readonly findings = new Map<string, Finding[]>();
  adapter?: string;

  addManifest(file: TextFile): void {
    const manifest = this.parse(file);
    this.adapter ??= textAt(manifest, 'metadata', 'adapter_type');
    const disabled = Array.from(dictAt(manifest, 'disabled'), ([id, list]) => [id, listAt(list)[0]] as const);
    const nodes: Dict = new Map([...disabled, ...dictAt(manifest, 'nodes'), ...dictAt(manifest, 'sources')]);
    const places = placesIn(file.text, nodes);
    for (const [key, node] of nodes) {
      const id = String(key);
      if (!KINDS.has(textAt(node, 'resource_type') ?? '') || this.entries.has(id)) continue;
      const entry = entryOf(id, node, places.get(id) ?? { span: [0, 0] }, file.path);
      const parents = listAt(node, 'depends_on', 'nodes').flatMap((parent) => nodes.get(parent) ?? []);
      entry.resource.dependencies = parents.map(tableOf);
      this.entries.set(id, entry);
    }
    for (const macro of dictAt(manifest, 'macros').values()) {
      const [owner = '', name = '', text = ''] = ['package_name', 'name', 'macro_sql'].map((key) => textAt(macro, key));
      // The macros of dbt and its adapters ask the warehouse, and we have stand-ins for those that models use.
      if (owner === 'dbt' || owner === `dbt_${this.adapter}`) continue;
      this.macros.set(owner, (this.macros.get(owner) ?? new Map()).set(name, text));
    }
  }

  /** Call it after the manifests. */
  addCatalog(file: TextFile): void {
    const catalog = this.parse(file);
    const nodes: Dict = new Map([...dictAt(catalog, 'nodes'), ...dictAt(catalog, 'sources')]);
    const places = placesIn(file.text, nodes);
    for (const [key, node] of nodes) {
      const id = String(key);
      const entry = this.entries.get(id) ?? catalogEntryOf(id, node, places.get(id)?.span ?? [0, 0], file.path);
      const { resource } = entry;
      resource.columns ??= columnsOf(node);
      resource.comment ??= textAt(node, 'metadata', 'comment');
      this.entries.set(id, entry);
    }
  }

  private parse({ path, text }: TextFile): Value {
    this.findings.set(path, []);
    try {
      return valueOfData(JSON.parse(text), text.length);
    } catch (error) {
      const offset = Math.min(Number(/position (\d+)/.exec(String(error))?.[1] ?? 0), text.length);
      this.findings.set(path, [{ code: 'malformed-file', params: { format: 'JSON' }, offset }]);
      return undefined;
    }
  }
}

interface Place {
  span: Span;
  raw?: Span;
  compiled?: Span;
}

/** A manifest can run to 100 MB, so it is parsed natively, and only these few places are then looked up. */
function placesIn(text: string, nodes: Dict): Map<string, Place> {
  const places = new Map<string, Place>();
  let current: Place | undefined;
  for (const { 0: found, 1: id, 2: field, 3: code = '', index } of text.matchAll(LANDMARK)) {
    const end = index + found.length - 1;
    if (id !== undefined && nodes.has(id)) {
      current = { span: [index, index + id.length + 2] };
      if (!places.has(id)) places.set(id, current);
    } else if (current && field) current[field as 'raw' | 'compiled'] ??= [end - code.length, end];
  }
  return places;
}

function entryOf(id: string, node: Value, place: Place, path: string): Entry {
  const kind = textAt(node, 'resource_type') as Resource['kind'];
  const [raw, compiled] = ['raw', 'compiled'].map(
    (form) => textAt(node, `${form}_code`) ?? textAt(node, `${form}_sql`),
  );
  const name = [textAt(node, 'source_name') ?? [], textAt(node, 'name') ?? ''].flat().join('.');
  const version = textAt(node, 'version');
  const keys = version === undefined ? [name] : [`${name}.v${version}`];
  if (version !== undefined && version === textAt(node, 'latest_version')) keys.push(name);

  const config = configure(new Map(), dictAt(node, 'config'));
  if (kind === 'operation') config.set('pre_hook', compiled ?? raw);
  const isPython = textAt(node, 'language') === 'python';
  const json = kind === 'operation' ? undefined : compiled && !isPython ? place.compiled : raw && place.raw;
  const code: Code | undefined = json
    ? { language: isPython ? 'python' : compiled ? 'sql' : 'jinja', json }
    : undefined;
  const resource = {
    kind,
    name,
    table: tableOf(node),
    span: json || place.span,
    config,
    code,
    ...describe(node, new Map()),
  };
  return { path, packageName: textAt(node, 'package_name') ?? id.split('.')[1] ?? '', keys, resource, raw, compiled };
}

/** With no manifest, a catalog still tells each table's name and columns. */
function catalogEntryOf(id: string, node: Value, span: Span, path: string): Entry {
  const [, packageName = '', ...rest] = id.split('.');
  const name = rest.join('.');
  const table = tableOf(at(node, 'metadata'));
  return { path, packageName, keys: [], resource: { kind: 'source', name, table, span, config: new Map() } };
}

/** `relation_name` is the name as compiled SQL spells it. An ephemeral model has none. */
function tableOf(node: Value): Table {
  const spelled = Array.from((textAt(node, 'relation_name') ?? '').matchAll(NAME_PART), ([, ...forms]) =>
    forms.join(''),
  );
  const [identifier, schema, database] = spelled.flatMap((part) => part.split('.')).reverse();
  if (identifier !== undefined && schema !== undefined) return { database, schema, identifier };
  const stated = { database: textAt(node, 'database'), schema: textAt(node, 'schema') };
  if (stated.database === stated.schema) stated.database = undefined;
  return { ...stated, identifier: textAt(node, 'alias') ?? textAt(node, 'identifier') ?? textAt(node, 'name') ?? '' };
}

function columnsOf(node: Value): Column[] | undefined {
  const listed = Array.from(dictAt(node, 'columns').values());
  const columns = listed
    .sort((a, b) => Number(textAt(a, 'index')) - Number(textAt(b, 'index')))
    .map((column) => ({
      name: (textAt(column, 'name') ?? '').toLowerCase(),
      type: textAt(column, 'type'),
      comment: textAt(column, 'comment'),
    }))
    .filter(({ name }) => name !== '' && !name.includes('.'));
  return columns.length > 0 ? columns : undefined;
}
