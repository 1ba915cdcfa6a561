import type { Span } from '../../model/lineage';
import { type MappedText, originOf, standIn, verbatim } from '../../model/mappedText';
import { because, severityOf } from '../../model/messages/catalog';
import type { Step } from '../../model/program';
import type { Doubt, Query, TableName } from '../../model/query';
import type { Create } from '../../model/statement';
import { unescapeJson } from '../syntax/parseJson';
import { alignLines } from './alignLines';
import { nodesOf } from './nodesOf';
import type { Resource } from './project';
import type { ResourceReader } from './ResourceReader';
import { listAt, textAt } from './settings';
import { tableNameOf } from './tableNames';

const SNAPSHOT_COLUMNS = ['dbt_scd_id', 'dbt_updated_at', 'dbt_valid_from', 'dbt_valid_to'];
const VIEWS = new Set(['view', 'ephemeral', 'materialized_view', 'materializedview']);

/** The steps that build one model, snapshot or seed, or that declare a source. */
export async function readResource(resource: Resource, fileText: string, reader: ResourceReader): Promise<Step[]> {
  const { kind, span } = resource;
  if (kind === 'source') return [declarationOf(resource)];
  const code = codeOf(resource, fileText);
  const body = code ? await readCode(resource, code, reader) : [];
  if (kind === 'analysis') return body;

  const built = kind === 'operation' ? [] : build(resource, body, reader);
  const { config } = reader.host;
  const place = placeOfHooks(code, span);
  const before = await reader.hooks(listAt(config, 'pre_hook'), place);
  return [before, built, await reader.hooks(listAt(config, 'post_hook'), place)].flat();
}

function codeOf({ code, span }: Resource, fileText: string): MappedText | undefined {
  if (code?.json) return unescapeJson(verbatim(fileText.slice(...code.json), code.json[0]));
  return code && (code.text === undefined ? verbatim(fileText) : standIn(code.text, span));
}

async function readCode(resource: Resource, code: MappedText, reader: ResourceReader): Promise<Step[]> {
  const language = resource.code?.language;
  if (language === 'sql') return reader.parse(code);
  if (language === 'python') {
    reader.skim(code);
    reader.findings.push({ code: 'dbt-python-model', offset: resource.span[0] });
    return [];
  }

  const inBlock = resource.kind === 'snapshot' && /\{%-?\s*snapshot\b/.test(code.text);
  const steps: Step[][] = [];
  for (const sql of reader.render(code, inBlock ? resource.name : undefined)) steps.push(await reader.parse(sql));
  if (resource.compiled === undefined || !(reader.guessed || hasErrors(reader))) return steps.flat();

  // dbt's own rendering has no gaps, but it shows only one branch and points less exactly into the file.
  reader.forget();
  return reader.parse(alignLines(resource.compiled, code));
}

function build(resource: Resource, body: Step[], reader: ResourceReader): Step[] {
  const { kind, name, span, code } = resource;
  const shows = body.filter((step) => step.kind === 'show');
  const materialized = textAt(reader.host.config, 'materialized') ?? 'view';
  const job = { kind: `dbt-${kind}`, name };
  const create: Create = {
    ...shows[0],
    ...declarationOf(resource),
    as: kind === 'model' && code?.language !== 'python' && VIEWS.has(materialized) ? 'view' : 'table',
    query: unionOf(shows.map(({ query }) => query)),
    job,
    doubt: reader.doubt ?? shows[0]?.doubt,
  };
  if (create.query) Object.assign(create, { columns: undefined, described: resource.columns ?? resource.described });

  if (code && !create.query && !reader.guessed && !hasErrors(reader)) {
    reader.findings.push({ code: 'dbt-no-query', offset: span[0] });
  }

  const { target } = create;
  const steps: Step[] = [create];
  for (const step of body) {
    if (step.kind === 'recovered' && step.writes.length === 0) steps.push({ ...step, writes: [target], job });
    else if (step.kind !== 'show') steps.push(step);
  }
  const unseen =
    create.query && !reader.guessed && !hasErrors(reader) ? undefined : unseenReads(resource, body, reader);
  if (unseen) steps.push({ ...unseen, kind: 'recovered', span, writes: [target], job });
  if (kind === 'snapshot' && create.query) {
    const names = SNAPSHOT_COLUMNS.map((key) => textAt(reader.host.config, 'snapshot_meta_column_names', key) ?? key);
    const actions = names.map((column) => ({ kind: 'add' as const, column: { name: column.toLowerCase() } }));
    steps.push({ kind: 'alter', span, target, actions });
  }
  return steps;
}

function declarationOf({ kind, table, span, comment, columns, described, describesAll }: Resource): Create {
  const known = columns ? { columns } : { described, describesAll: kind === 'source' && describesAll };
  return { kind: 'create', as: 'table', span, target: tableNameOf(table), comment, ...known };
}

/** Each rendering is one way in which the model may be built. */
function unionOf(branches: Query[]): Query | undefined {
  return branches.length > 1 ? { kind: 'set', operator: 'union', byName: true, branches } : branches[0];
}

/** Where the SQL was not fully understood, a `ref` that it does not show may still feed the model. */
function unseenReads(resource: Resource, body: Step[], reader: ResourceReader) {
  const tables = Array.from(nodesOf(body)).filter((node): node is TableName => 'written' in node);
  const seen = new Set(tables.map(({ parts }) => parts.join('.')));
  const named = [...reader.host.effects.mentioned, ...(resource.dependencies ?? [])].map(tableNameOf);
  const reads = named.filter(({ parts }) => !seen.has(parts.join('.')) && seen.add(parts.join('.')));
  const doubt: Doubt = { confidence: 0.7, reason: because('dbt-only-referenced') };
  return reads.length > 0 ? { reads, doubt } : undefined;
}

function hasErrors({ findings }: ResourceReader): boolean {
  return findings.some(({ code }) => severityOf(code) === 'error');
}

/** The first hook that the code itself sets. Those from `dbt_project.yml` point at the model's start. */
function placeOfHooks(code: MappedText | undefined, [start]: Span): Span {
  const hook = code && /(?:pre|post)[_-]hook.*/.exec(code.text);
  return hook ? originOf(code, hook.index, hook.index + hook[0].length) : [start, start];
}
