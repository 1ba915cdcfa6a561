import { type Connection, dialectOfProduct, parseJdbcUrl } from '../../model/jdbcUrl';
import type { Span } from '../../model/lineage';
import type { DatasetRef } from '../../model/query';
import { fileAt, isNamed, tableNamed, tableOn } from '../flow/datasets';
import type { JobContext } from '../flow/JobContext';
import type { JsonNode } from '../syntax/JsonNode';

/** Where the plugins of DataX and its forks keep what qualifies a table, and the table itself. */
const DATABASE_KEYS = ['selectedDatabase', 'schema', 'database', 'dbName', 'keyspace', 'project', 'instanceName'];
const TABLE_KEYS = ['table', 'tableName', 'collectionName', 'collection', 'index', 'logstore'];

const MOST_SHARDS = 1024;

/** One of a plugin's connections, or the plugin's own settings where it has no list of them. */
export interface Endpoint extends Connection {
  settings: JsonNode;
  datasets: DatasetRef[];
}

/** A reader or a writer. Plugins share their settings' names, so few need to be known by their own. */
export class Plugin {
  readonly name: string;
  readonly span: Span;
  readonly settings: JsonNode;

  constructor(
    node: JsonNode,
    readonly context: JobContext,
  ) {
    this.name = node.get('name').text.toLowerCase();
    this.span = node.span;
    this.settings = node.get('parameter');
  }

  /** `streamreader` makes rows up, and `streamwriter` prints them. */
  get storesNothing(): boolean {
    return this.name.startsWith('stream');
  }

  get endpoints(): Endpoint[] {
    const connections = this.settings.get('connection').list;
    return (connections.length > 0 ? connections : [this.settings]).map((settings) => {
      const values = (...keys: string[]) =>
        [settings, this.settings].map((node) => this.texts(node.any(...keys))).find((texts) => texts.length > 0) ?? [];
      // A reader's further URLs are replicas to fall back on. Only the database is taken, so no host is a placeholder.
      const url = parseJdbcUrl((settings.get('jdbcUrl').list[0] ?? this.settings.any('jdbcUrl', 'url')).text);
      const database = DATABASE_KEYS.flatMap((key) => values(key))[0] ?? this.context.text(url.database ?? '');
      const dialect = url.dialect ?? dialectOfProduct(this.name);
      const datasets: DatasetRef[] = [
        ...values(...TABLE_KEYS)
          .flatMap(shards)
          .map((table) => tableOn(table, { dialect, database })),
        ...values('topic').map((name) =>
          /kafka/.test(this.name) ? { kind: 'topic' as const, name } : tableNamed(name, database),
        ),
      ];
      const files = values('path', 'object').map((path) => fileAt(path.replace(/\/\*(\.\*)?$/, '')));
      return { settings, dialect, database, datasets: (datasets.length > 0 ? datasets : files).filter(isNamed) };
    });
  }

  reportUnknown(): void {
    if (!this.storesNothing) this.context.report('unknown-connector', this.span, { type: this.name });
  }

  private texts(node: JsonNode): string[] {
    return node.list.map(({ text }) => this.context.text(text)).filter(Boolean);
  }
}

/** A field's position in a record. HBase's -1 marks a constant. */
export function indexIn({ text }: JsonNode): number | undefined {
  return /^\d{1,4}$/.test(text) ? Number(text) : undefined;
}

/** `orders_[0-3]` stands for four tables. One entry may also list several, with commas. */
function shards(tables: string): string[] {
  return tables.split(',').flatMap((table) => {
    const [, before, from = '', to, after] = /^([^[]+)\[(\d+)-(\d+)\](.*)$/.exec(table.trim()) ?? [];
    const length = Number(to) - Number(from) + 1;
    if (!(length > 0 && length <= MOST_SHARDS)) return [table];
    return Array.from(
      { length },
      (_, index) => before + String(Number(from) + index).padStart(from.length, '0') + after,
    );
  });
}
