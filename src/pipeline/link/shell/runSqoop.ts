import { parseJdbcUrl } from '../../../model/jdbcUrl';
import { joinMapped, type MappedText, replaceMapped } from '../../../model/mappedText';
import type { DatasetRef, Query } from '../../../model/query';
import type { Insert } from '../../../model/statement';
import { unquotedName } from '../../../model/unquotedName';
import { field, star } from '../../../readers/flow/clauses';
import { fileAt, tableNamed, tableOn } from '../../../readers/flow/datasets';
import { qualify } from '../../../readers/flow/embeddedSql';
import { madeUp, textDatum, textOf, UNKNOWN } from '../datum';
import { dataOf } from '../possible';
import { namesOf, readScriptSql, rowsOf, runSql, use } from '../scripts/runSql';
import { fillText } from '../scripts/scriptData';
import { type Command, wordsOfCommand } from './Command';
import { readFile } from './disk';
import { Options } from './Options';
import { linesOf } from './streams';

const VALUED = [
  'connect table columns where query e target-dir warehouse-dir export-dir call schema username password',
  'hive-database hive-table hcatalog-database hcatalog-table hbase-table',
].join(' ');

/** `sqoop import`, `export` and `eval`, also as saved by `sqoop job --create name -- import …`. */
export async function runSqoop(command: Command): Promise<void> {
  const { span, program } = command;
  const words = withOptionFiles(command);
  const names = [program.replace('sqoop-', ''), ...words.map(({ text }) => text.replace(/^-(?=\w+$)/, ''))];
  const tool = names.find((name) => /^(?:import|export|eval|import-all-tables)$/.test(name));
  const options = new Options(words, VALUED);
  const { dialect, database } = parseJdbcUrl(options.text('connect') ?? '');
  const connection = { dialect, database: options.text('schema') ?? database };
  const run = command.run.isolated();
  const [written] = options.all('query e');
  if (tool === 'import-all-tables') return run.report({ code: 'sqoop-tables-unknown', offset: span[0] });
  if (tool === 'eval' && written) {
    await run.steps(use(connection));
    return runSql(run, written, span, connection);
  }

  const table = options.text('table') ?? '';
  const columns = options
    .text('columns')
    ?.split(',')
    .map((name) => unquotedName(name).toLowerCase());
  const catalog = options.text('hcatalog-table');
  const catalogTable = catalog ? tableNamed(catalog, options.text('hcatalog-database')) : undefined;
  const job = { kind: 'sqoop' };
  if (tool === 'export') {
    const directory = options.text('export-dir');
    const dataset = catalogTable ?? (directory ? fileAt(directory) : undefined);
    if (!dataset) return;
    const items = catalogTable && columns ? columns.map((name) => field(name, span)) : [star(span)];
    const query: Query = {
      kind: 'select',
      items,
      from: [{ kind: 'dataset', dataset, span, contentsOnly: !catalogTable }],
    };
    const target = tableOn(table, connection);
    run.root.output.noteCall(run);
    const name = options.text('call')?.toLowerCase();
    // With `--call`, each row goes to a procedure.
    if (name)
      await run.steps([
        { kind: 'show', query, consumed: true, span, job },
        { kind: 'invoke', name, args: [], span },
      ]);
    else if (table !== '')
      await run.steps([{ kind: 'insert', target, columns, byName: !!catalogTable && !columns, query, span, job }]);
  } else if (tool === 'import') {
    const text = written ? replaceMapped(written, /\\?\$\{?CONDITIONS\}?/g, () => '1 = 1') : selection(options);
    const { reading, at } = await readScriptSql(run, text, span, connection);
    const [statement] = reading.steps;
    const query = structuredClone(rowsOf(statement));
    qualify(query, connection);
    const target = catalogTable ?? importTarget(options, table, names.includes('--hive-import'));
    const isRead = statement?.kind === 'show' || statement?.kind === 'recovered';
    const steps: Insert[] =
      isRead && query && target
        ? [{ ...statement, kind: 'insert', target, byName: !!catalogTable, declared: namesOf(query), query, job }]
        : [];
    await at.reading({ ...reading, steps });
  }
}

/** A file of options has one word on each line, perhaps in quotes. */
function withOptionFiles(command: Command): MappedText[] {
  return wordsOfCommand(command).flatMap((word, index, words) => {
    if (words[index - 1]?.text !== '--options-file') return [word];
    const [content = UNKNOWN] = dataOf(readFile(command.run, word.text));
    const lines = linesOf(content.kind === 'text' ? fillText(content.text, /\\\r?\n/g, () => textDatum(' ')) : content);
    return lines.kind === 'list'
      ? lines.items.map((line) => replaceMapped(textOf(line), /^\s*["']?|["']?\s*$/g, () => ''))
      : [];
  });
}

/** The query that `--table`, `--columns` and `--where` stand for. */
function selection(options: Options): MappedText {
  const [[table], [columns = madeUp('*')], [where]] = [
    options.all('table'),
    options.all('columns'),
    options.all('where'),
  ];
  if (!table) return madeUp('');
  return joinMapped([
    madeUp('SELECT '),
    columns,
    madeUp(' FROM '),
    table,
    ...(where ? [madeUp(' WHERE '), where] : []),
  ]);
}

function importTarget(options: Options, table: string, intoHive: boolean): DatasetRef | undefined {
  const named = options.text('hive-table hbase-table') ?? (intoHive ? table.replace(/.*\./, '') : '');
  const directory = options.text('target-dir');
  if (named !== '' && (intoHive || !directory)) return tableNamed(named, options.text('hive-database'));
  if (directory) return fileAt(directory);
  return table === '' ? undefined : fileAt(options.text('warehouse-dir') ?? '', table);
}
