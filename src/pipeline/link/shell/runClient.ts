import { parseJdbcUrl } from '../../../model/jdbcUrl';
import { type MappedText, replaceMapped } from '../../../model/mappedText';
import type { Step } from '../../../model/program';
import type { DatasetRef } from '../../../model/query';
import { namesSecret } from '../../../model/secrets';
import { fileAt, tableNamed } from '../../../readers/flow/datasets';
import { textOf } from '../datum';
import { dataOf } from '../possible';
import { looksLikeSql, readScriptSql, type SqlSettings, use } from '../scripts/runSql';
import { stringOf } from '../scripts/scriptData';
import { type Command, wordsOfCommand } from './Command';
import type { Client } from './clients';
import { readFile, runFile } from './disk';
import { Options } from './Options';

const LOGIN = /^\s*[^\s/@*-]+\/[^\s*].*/g;
const DATA_FILE = /\.(?:csv|tsv|txt|dat|json|xls)$/i;

/** Runs what a database client is given by its options, or else on its standard input, in one session. */
export async function runClient(command: Command, client: Client): Promise<void> {
  const { run, span, input } = command;
  const { sql, file, variable, database, url, others, operand } = client;
  const valued = [sql, file, variable, database, url, others].join(' ');
  const options = new Options(wordsOfCommand(command), valued, client.clusters);
  const { operands } = options;
  const connection = parseJdbcUrl(options.text(url) ?? '');

  const texts = options.all(sql);
  const files = options.all(file).map(({ text }) => text);
  const variables = options.settings(variable);
  if (operand === 'sql') texts.push(...operands.filter(({ text }) => looksLikeSql(text)));
  const script = operand === 'sqlplus' ? operands.findIndex(({ text }) => text.startsWith('@')) : -1;
  for (const [position, { text }] of (script < 0 ? [] : operands.slice(script)).entries()) {
    if (position === 0) files.push(text.slice(1));
    else variables[position] = text;
  }
  // With a statement of its own, a client's input is data, as in `COPY … FROM stdin`.
  if (texts.length + files.length === 0 && input.kind !== 'null') {
    // SQL*Plus asks for a login that its line lacks, and takes the answer from its input.
    texts.push(operand === 'sqlplus' ? replaceMapped(textOf(input), LOGIN, () => '') : textOf(input));
  }

  const scripts = [
    ...texts.map(({ text }) => text),
    ...files.flatMap((path) => dataOf(readFile(run, path)).map(stringOf)),
  ];
  for (const [, name = ''] of scripts.join('\n').matchAll(/\$\{env:(\w+)\}/g)) {
    const value = run.scope.get(name)?.options[0]?.datum;
    if (value?.kind === 'text' && !namesSecret(name)) variables[`env:${name}`] = value.text.text;
  }

  const session = run.isolated();
  const named =
    operand === 'database'
      ? operands.findLast(({ text }) => /^[\w$-]+$|^\w*\$\{\w*(?:db|database|schema)(?:_?name)?\}$/i.test(text))
      : undefined;
  await session.steps(
    use({ dialect: client.dialect, database: options.text(database) ?? connection.database ?? named?.text }),
  );
  const settings: SqlSettings = { dialect: connection.dialect ?? client.dialect, variables };
  for (const path of files) await runFile(run, path, span, { ...settings, process: session });

  const table = options.text('destination_table');
  const target = table
    ? tableNamed(table.replace(':', '.'))
    : DATA_FILE.test(command.outputFile)
      ? fileAt(command.outputFile)
      : undefined;
  for (const text of texts) await runInto({ ...command, run: session }, text, settings, target);
}

/** The rows of a bare SELECT go to `target`, or to a variable where the output is being captured. */
async function runInto({ run, span, captured }: Command, text: MappedText, settings: SqlSettings, target?: DatasetRef) {
  const { reading, at } = await readScriptSql(run, text, span, settings);
  const steps = reading.steps.map((step): Step => {
    if (step.kind !== 'show') return step;
    return target ? { ...step, kind: 'insert', target } : { ...step, consumed: captured };
  });
  await at.reading({ ...reading, steps });
}
