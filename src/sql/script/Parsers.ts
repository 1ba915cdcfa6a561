import type { DialectName } from '../../model/dialectNames';
import { loadParser, type StatementParser } from '../parse/StatementParser';

const loaded = new Map<DialectName, StatementParser>();

/**
 * Lets reading be synchronous although grammars load on demand. A statement that wants a parser which is not there
 * yet is read again once it is, so the result never depends on what was loaded before.
 */
export class Parsers {
  wanted: DialectName | undefined;

  get(name: DialectName): StatementParser | undefined {
    const parser = loaded.get(name);
    if (!parser) this.wanted ??= name;
    return parser;
  }

  async load(name: DialectName): Promise<StatementParser> {
    const parser = loaded.get(name) ?? (await loadParser(name));
    loaded.set(name, parser);
    this.wanted = undefined;
    return parser;
  }
}
