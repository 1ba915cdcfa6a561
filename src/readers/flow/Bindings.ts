import type { Connection } from '../../model/jdbcUrl';
import { type MappedText, replaceMapped } from '../../model/mappedText';
import type { Name, Subquery } from '../../model/query';
import type { Change } from '../../model/statement';
import { field } from './clauses';
import { embeddedQuery, embeddedSteps, qualify } from './embeddedSql';
import { type Flow, type Stream, sourceOf, type Writer } from './Flow';
import type { JobContext } from './JobContext';
import { walk } from './walk';

const MARKER = /bound_parameter_(\d+)/g;
const CHANGES = new Set(['insert', 'update', 'merge', 'delete']);
const STRING_OR_COMMENT = String.raw`'[^']*'|--.*|/\*[\s\S]*?(?:\*/|$)`;

/** How a tool writes parameters in SQL. */
export interface ParameterSyntax {
  /** Its first group that matched is a field's name or position. Where none did, it takes the next position. */
  pattern: RegExp;
  /** The fields by position, where they are not simply the stream's. */
  order?: string[];
}

/** SQL whose parameters take their values from a stream's rows. Each parameter becomes `(SELECT field FROM stream)`. */
export class Bindings {
  private readonly parameters: { written: string; field: string | number }[] = [];
  private readonly sql: MappedText;

  constructor(
    private readonly flow: Flow,
    private readonly stream: Stream,
    sql: MappedText,
    { pattern, order }: ParameterSyntax,
  ) {
    let next = 0;
    const anywhere = new RegExp(`${pattern.source}|(?<skipped>${STRING_OR_COMMENT})`, 'gi');
    this.sql = replaceMapped(sql, anywhere, (match) => {
      const [written, ...groups] = match;
      if (match.groups?.skipped) return undefined;
      const named = groups.find(Boolean) ?? String(++next);
      const position = /^\d+$/.test(named) ? Number(named) - 1 : undefined;
      const field = position === undefined ? named : order ? order[position] : position;
      if (field === undefined) return 'NULL';
      const marker = `bound_parameter_${this.parameters.push({ written, field }) - 1}`;
      // `LIKE?` and `?AND` are two tokens each.
      const gap = (at: number) => (/\w/.test(sql.text[at] ?? '') ? ' ' : '');
      return gap(match.index - 1) + marker + gap(match.index + written.length);
    });
  }

  /** The rows of a query that is run for each of the stream's. */
  async query(connection: Connection, context: JobContext): Promise<Stream | undefined> {
    const { query, before } = await embeddedQuery(this.sql, connection, context);
    this.respell([query, before]);
    this.flow.run(before);
    return query && this.flow.add(query, this.bind(query), this.stream.span);
  }

  /** Adds the statements that are run for each of the stream's rows. */
  async write(connection: Connection, context: JobContext, writer: Writer): Promise<void> {
    const steps = (await embeddedSteps(this.sql, connection, context)).filter(({ kind }) => kind !== 'show');
    this.respell(steps);
    qualify(steps, connection);
    // They may stand inside a block of PL/SQL.
    walk(steps, (node) => {
      if (!CHANGES.has(String(node.kind)) || !node.span) return;
      Object.assign(node, this.flow.fedBy(node as unknown as Change, this.bind(node), writer));
    });
    this.flow.run(steps);
  }

  /** Puts the parameters' own spelling back into the text that is shown. */
  private respell(ir: unknown): void {
    const written = (_: string, index: number) => this.parameters[index]?.written ?? '';
    walk(ir, (node) => {
      for (const key of ['text', 'sql'])
        if (typeof node[key] === 'string') node[key] = node[key].replace(MARKER, written);
    });
  }

  /** Puts the parameters' values in, and gives the streams that they come from. */
  private bind(ir: unknown): Stream[] {
    const used = new Set<Stream>();
    const positions = this.parameters.map((_, index) => `_${index + 1}`);
    const byPosition = this.flow.renamed(this.stream, positions);
    walk(ir, (node) => {
      if (node.kind !== 'name') return;
      const { parts, span } = node as unknown as Name;
      const bound = this.parameters[Number(/^bound_parameter_(\d+)$/.exec(parts.join('.'))?.[1])]?.field;
      if (bound === undefined) return;
      const stream = typeof bound === 'number' ? byPosition : this.stream;
      const item = field(typeof bound === 'number' ? `_${bound + 1}` : bound, span);
      const query = { kind: 'select' as const, items: [item], from: [sourceOf({ stream })] };
      Object.assign(node, { kind: 'subquery', use: 'value', query } satisfies Subquery);
      used.add(stream);
    });
    return [...used];
  }
}
