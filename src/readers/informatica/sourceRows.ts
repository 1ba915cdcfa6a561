import { joinMapped, type MappedText, replaceMapped, standIn } from '../../model/mappedText';
import type { Clause, Item, TableSource } from '../../model/query';
import { as, constant, field } from '../flow/clauses';
import { embeddedQuery } from '../flow/embeddedSql';
import type { Stream } from '../flow/Flow';
import { forEachTableSource } from '../flow/walk';
import { connectionOf, datasetOf } from './datasetOf';
import type { Instance } from './Instance';
import type { Pipeline } from './Pipeline';

/** The rows of a source qualifier: its SQL override, or else its sources, joined and filtered. */
export async function qualifierRows(qualifier: Instance, pipeline: Pipeline): Promise<Stream> {
  const { flow, context } = pipeline;
  const sources = sourcesOf(qualifier);
  const connection = connectionOf(sources[0]);
  const tables = new Map(sources.map((source) => [source, tableSource(source, pipeline)]));

  const { query, before } = await embeddedQuery(qualifier.setting('sql query'), connection, context);
  flow.run(before);
  if (query) {
    // A definition lists the columns behind the override's `*`.
    forEachTableSource(query, (source, { parts }) => {
      const definition = sources.find(({ definitionName }) => definitionName.toLowerCase() === parts.at(-1));
      const declared = definition && tables.get(definition)?.declared;
      if (declared) source.declared = declared;
    });
    const bound = qualifier.ports.map(({ name }) => name).filter((name) => qualifier.connectedOutputs.has(name));
    return flow.add(query, [], qualifier.span, bound);
  }

  const items = qualifier.ports.map(({ name }): Item => {
    const connector = qualifier.inputs.get(name);
    if (!connector) return as(name, constant(qualifier.span));
    const table = tables.get(connector.from);
    const qualifiedBy = table?.alias ?? (table?.dataset.kind === 'table' ? table.dataset.parts.at(-1) : undefined);
    return as(name, field(connector.port, connector.span, qualifiedBy));
  });
  const from = [...tables.values()];
  const where = await conditionIn(qualifier.setting('source filter'), qualifier, pipeline);
  const [on] = await conditionIn(withoutJoinSyntax(qualifier.setting('user defined join')), qualifier, pipeline);
  const last = from.at(-1);
  if (on && last && from.length > 1) last.join = { type: 'inner', on };
  else if (on) where.push(on);
  return flow.add({ kind: 'select', items, from, where }, [], qualifier.span);
}

/** The rows that a lookup searches, with a field for each of its lookup ports. */
export async function lookupRows(lookup: Instance, pipeline: Pipeline): Promise<Stream> {
  const { flow, context, connection } = pipeline;
  const ports = lookup.portsOf('LOOKUP').map(({ name }) => name);
  const { query } = await embeddedQuery(lookup.setting('lookup sql override'), connection, context);
  if (!query) {
    const dataset = datasetOf(lookup, context);
    const where = await conditionIn(lookup.setting('lookup source filter'), lookup, pipeline);
    const from: TableSource[] = [{ kind: 'dataset', dataset, span: lookup.span, declared: ports }];
    return flow.add(
      { kind: 'select', items: ports.map((name) => field(name, lookup.span)), from, where },
      [],
      lookup.span,
    );
  }
  // An override should give each column its port's name. Where it does not, their order is all there is to go by.
  const rows = flow.add(query, [], lookup.span);
  const keys = new Set(
    lookup
      .setting('lookup condition')
      .text.toLowerCase()
      .match(/[\w$#]+/g),
  );
  const returned = lookup.portsOf('RETURN')[0]?.name;
  const used = ports.filter((name) => keys.has(name) || name === returned || lookup.connectedOutputs.has(name));
  const hasStar = query.kind === 'select' && query.items.some(({ expr }) => expr.kind === 'star');
  if (hasStar || used.every((name) => rows.fields.has(name))) return rows;
  return flow.renamed(rows, query.kind === 'select' && query.items.length === ports.length ? ports : used);
}

export function sourcesOf({ associatedSources, inputs }: Instance): Instance[] {
  return [...new Set([...associatedSources, ...[...inputs.values()].map(({ from }) => from)])];
}

function tableSource(source: Instance, { context }: Pipeline): TableSource {
  const dataset = datasetOf(source, context);
  const name = source.definitionName.toLowerCase();
  // Filters name a table as its definition does, even where a session reads another.
  const renamed = dataset.kind !== 'table' || dataset.parts.at(-1) !== name;
  const declared = source.ports.map((port) => port.name);
  return {
    kind: 'dataset',
    dataset,
    span: source.span,
    ...(renamed && { alias: name }),
    ...(declared.length > 0 && { declared }),
  };
}

async function conditionIn(sql: MappedText, instance: Instance, pipeline: Pipeline): Promise<Clause[]> {
  if (!sql.text.trim()) return [];
  const start = instance.span[0];
  const select = joinMapped([
    standIn('SELECT 1 FROM t WHERE ', [start, start]),
    replaceMapped(sql, /^\s*where\b/gi, () => ''),
  ]);
  const { dialect = pipeline.connection.dialect } = connectionOf(sourcesOf(instance)[0]);
  const { query } = await embeddedQuery(select, { dialect }, pipeline.context);
  return (query?.kind === 'select' && query.where) || [];
}

/** Leaves only the conditions of PowerCenter's `{ a LEFT OUTER JOIN b ON … }`. */
function withoutJoinSyntax(join: MappedText): MappedText {
  const syntax =
    /(?<!\$)\{\s*[\w.$]+|\b(?:(?:inner|left|right|full)\s+)?(?:outer\s+)?join\s+[\w.$]+\s+on\b|\}\s*(?:where\b|and\b|,)?(?=\s*(\S)?)/gi;
  if (!/(?<!\$)\{/.test(join.text)) return join;
  return replaceMapped(join, syntax, ([found, more]) =>
    found[0] === '{' ? '1 = 1' : found[0] !== '}' || more ? ' AND ' : '',
  );
}
