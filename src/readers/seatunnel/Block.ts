import { type Connection, dialectOfProduct, parseJdbcUrl } from '../../model/jdbcUrl';
import type { Span } from '../../model/lineage';
import type { DatasetRef } from '../../model/query';
import { fileAt, tableOn } from '../flow/datasets';
import type { JobContext } from '../flow/JobContext';
import type { JsonNode } from '../syntax/JsonNode';

const TABLE_KEYS = [
  'table.identifier',
  'table_path',
  'table-names',
  'table-name',
  'table_name',
  'table',
  'collection',
  'index',
  'stable',
  'collection_name',
  'datasource',
  'measurement',
];
const DATABASE_KEYS = ['database', 'database-name', 'database-names', 'namespace', 'keyspace', 'project'];

/** One plugin's settings. Connectors share their settings' names, so few need to be known by their own. */
export class Block {
  /** In lower case, without hyphens and underscores: `mysqlcdc`. */
  readonly type: string;
  readonly span: Span;

  /** `outer` is the source whose list of tables this is an entry of. */
  constructor(
    readonly name: string,
    readonly settings: JsonNode,
    readonly context: JobContext,
    private readonly outer?: Block,
  ) {
    this.type = name.toLowerCase().replace(/[-_]/g, '');
    this.span = settings.span;
  }

  /** The first of these settings that has a value. `a.b = 1` may also be written `a { b = 1 }`. */
  get(...keys: string[]): JsonNode {
    const own = keys.flatMap((key) => [this.settings.get(key), this.settings.get(...key.split('.'))]);
    return own.find((node) => node.exists) ?? this.outer?.get(...keys) ?? this.settings.any();
  }

  /** The first of these settings that has any text, with its variables filled in. */
  texts(...keys: string[]): string[] {
    const lists = keys.map((key) => this.get(key).list.filter(({ text }) => text.trim()));
    return (lists.find((list) => list.length > 0) ?? []).map(({ text }) => this.context.text(text));
  }

  get inputNames(): string[] {
    return this.texts('plugin_input', 'source_table_name').flatMap((names) =>
      names.split(',').map((name) => name.trim()),
    );
  }

  get outputName(): string | undefined {
    return this.texts('plugin_output', 'result_table_name')[0];
  }

  get connection(): Connection {
    const url = parseJdbcUrl(this.get('url', 'base-url', 'jdbc-url').text);
    const database = this.texts(...DATABASE_KEYS)[0] ?? (url.database && this.context.text(url.database));
    return { dialect: url.dialect ?? dialectOfProduct(this.type), database };
  }

  get datasets(): DatasetRef[] {
    const topics = this.texts('topic', 'topics', 'queue_name').flatMap((list) =>
      list.split(',').map((topic) => topic.trim()),
    );
    if (topics.length > 0) return topics.map((name) => ({ kind: 'topic', name }));
    const tables = this.texts(...TABLE_KEYS);
    if (tables.length > 0) return tables.map((table) => tableOn(table, this.connection));
    // An API's address stands for it, without the query, which may hold a key.
    const addresses = this.texts('url').filter((url) => /^https?:/.test(url));
    const paths = [...this.texts('path', 'table_dfs_path'), ...addresses.map((url) => url.replace(/\?.*/, ''))].slice(
      0,
      1,
    );
    return paths.map((path) => fileAt(path));
  }
}
