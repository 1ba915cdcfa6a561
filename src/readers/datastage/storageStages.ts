/** The stages that read and write tables and files. */
import { dialectOfProduct } from '../../model/jdbcUrl';
import { replaceMapped } from '../../model/mappedText';
import type { DatasetRef } from '../../model/query';
import { Bindings } from '../flow/Bindings';
import { as, field, lowerCased } from '../flow/clauses';
import { fileAt, tableNamed } from '../flow/datasets';
import { deleteMatching } from '../flow/deleteMatching';
import { embeddedQuery, embeddedScript } from '../flow/embeddedSql';
import type { Flow, Stream } from '../flow/Flow';
import type { DsRecord } from './DsRecord';
import { Settings } from './Settings';
import type { Link, Stage } from './stagesOf';

const STORAGE =
  /Connector|Seq(?:uential)?File|DataSet|FileSet|HashedFile|FlatFile|PxCFF|ODBC|Oracle|ORAOCI|DB2|Tera|TDMLoad|^DRS|Informix|Sybase|SQLS(?:erver|vr)|Netezza|UniVerse|Bulk/i;
const QUERIES = ['selectstatement', 'query', 'usersql', 'fullsql', 'sqlprimary', 'sqlref'];
const CHANGES = [
  'insertstatement',
  'updatestatement',
  'deletestatement',
  'plsqlstatement',
  'statements',
  'userdefinedsql',
  'insert',
  'update',
  'delete',
  'usersql',
  'sqlinsert',
  'sqlupdate',
];
/** Connectors write `ORCHESTRATE.name`; older stages `:1`, `:name` or `?`. */
const PARAMETER = /\bORCHESTRATE\."?([\w$#]+)"?|(?<![:\w]):(\w+)|\?/;
const DELETE_MODE = '2';

export function isStorage({ type }: Stage): boolean {
  return STORAGE.test(type);
}

function columnsOf({ outputPin }: Link): string[] {
  return outputPin.all('columns').map(({ name }) => name);
}

/** The rows that leave a table or a file by one link. */
export async function storedRows(link: Link, flow: Flow): Promise<Stream> {
  const { from: stage } = link;
  const settings = new Settings([link.outputPin, stage.record]);
  const columns = columnsOf(link);
  const [sql] = settings.text('generatesql') === '1' ? [] : settings.values(...QUERIES);
  if (!sql) {
    const datasets = datasetsOf(stage, settings);
    return flow.union(
      datasets.map((dataset) => flow.read(dataset, stage.span, columns)),
      stage.span,
      { byName: false },
    );
  }
  if (settings.text('readfromfileselect') === '1') {
    stage.context.report('run-time-sql', stage.span, { name: stage.name });
    return flow.generate(columns, stage.span);
  }

  // A sparse lookup's parameters are the keys of the link that it serves, which choose rows and give no values.
  const unbound = replaceMapped(sql, /\bORCHESTRATE\.[\w$#]+/gi, () => 'NULL');
  const { query, before } = await embeddedQuery(unbound, connectionOf(stage), stage.context);
  flow.run(before);
  if (!query) return flow.generate(columns, stage.span);
  const rows = flow.add(query, [], stage.span);
  // Connectors match a query's columns to the link's by name, and older stages by position.
  const hasStar = query.kind === 'select' && query.items.some(({ expr }) => expr.kind === 'star');
  const byName = /Connector/.test(stage.type) && lowerCased(columns).every((name) => rows.fields.has(name));
  return hasStar || byName || columns.length === 0 ? rows : flow.renamed(rows, columns);
}

/** Writes the rows that arrive at a table or a file by one link. */
export async function store(link: Link, rows: Stream, flow: Flow): Promise<void> {
  const { to: stage } = link;
  const settings = new Settings([link.inputPin, stage.record]);
  const columns = columnsOf(link);
  const statements =
    settings.text('generatesql') === '1' ? [] : CHANGES.flatMap((name) => settings.values(name).slice(0, 1));
  const written = statements.filter(({ text }) => /\b(?:insert|update|delete|merge|begin|call)\s/i.test(text));
  for (const sql of written) {
    await new Bindings(flow, rows, sql, { pattern: PARAMETER, order: columns }).write(
      connectionOf(stage),
      stage.context,
      stage,
    );
  }
  if (written.length > 0) return;

  for (const dataset of datasetsOf(stage, settings)) {
    if (dataset.kind === 'table' && settings.text('writemode') === DELETE_MODE) {
      deleteMatching(
        flow,
        dataset,
        rows,
        link.outputPin
          .all('columns')
          .filter(isKey)
          .map(({ name }) => name),
        stage,
      );
    } else
      flow.insert(
        dataset,
        rows,
        stage,
        columns.map((name) => as(name, field(name, stage.span))),
      );
  }
}

/** A connector's statements for before or after the whole job. */
export async function runAround(when: 'before' | 'after', stage: Stage, flow: Flow): Promise<void> {
  const settings = new Settings([
    stage.record,
    ...stage.inputs.map((link) => link.inputPin),
    ...stage.outputs.map((link) => link.outputPin),
  ]);
  if (settings.text('beforeafter') === '0') return;
  const names = when === 'before' ? ['beforesql', 'sqlbefore', 'open'] : ['aftersql', 'sqlafter', 'close'];
  for (const sql of [...settings.values(...names), ...settings.values(`${when}sqlnode`)]) {
    if (settings.text(`readfromfile${when}sql`) !== '1')
      flow.run(await embeddedScript(sql, connectionOf(stage), stage.context));
    else flow.run([{ kind: 'include', path: stage.context.text(sql.text), ...connectionOf(stage), span: stage.span }]);
  }
}

function isKey(column: DsRecord): boolean {
  return Number(column.text('keyposition')) > 0;
}

function connectionOf({ type }: Stage) {
  return { dialect: dialectOfProduct(type.replace('ORAOCI', 'Oracle')) };
}

function datasetsOf({ context, span, type }: Stage, settings: Settings): DatasetRef[] {
  const table = context.text(settings.text('tablename', 'table', 'tablenames', 'dbtable'));
  if (table) return [tableNamed(table)];
  const topic = context.text(settings.text('topicname', 'topic'));
  if (topic) return [{ kind: 'topic', name: topic }];
  const files = settings.values('file', 'filename', 'filepattern', 'dataset', 'fileset', 'ds');
  if (files.length === 0) context.report('unknown-connector', span, { type });
  return files.map(({ text }) => fileAt(context.text(settings.text('directory')), context.text(text)));
}
