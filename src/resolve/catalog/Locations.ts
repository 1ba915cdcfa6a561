/** Which table is stored at or above a path. */
export class Locations<Table> {
  private readonly tables = new Map<string, Table>();

  add(location: string, table: Table): void {
    const key = comparablePath(location);
    if (key !== '' && !this.tables.has(key)) this.tables.set(key, table);
  }

  at(path: string): Table | undefined {
    const key = comparablePath(path);
    for (let end = key.length; end > 0; end = key.lastIndexOf('/', end - 1)) {
      const table = this.tables.get(key.slice(0, end));
      if (table) return table;
    }
    return undefined;
  }
}

/** HDFS paths are written with and without their name node, and S3 paths under three schemes. */
export function comparablePath(path: string): string {
  return path
    .replace(/^(?:hdfs|viewfs):(?:\/\/[^/]*)?/i, '')
    .replace(/^s3[an]:/i, 's3:')
    .replace(/\/+/g, '/')
    .replace(/\/$/, '');
}
