import { joinMapped, type MappedText, originOf, replaceMapped, sliceMapped, verbatim } from '../../model/mappedText';
import type { Step } from '../../model/program';
import type { Reading } from '../../model/reading';
import { evaluate, literal, scriptCall } from '../scriptCall';
import { parseJson } from '../syntax/parseJson';
import { readPython } from './readPython';

const DATABRICKS = /^\s*# Databricks notebook source/;
/** `%%sql`, `%sh` and `%spark.pyspark` at the start of a cell, with the options that may follow on their line. */
const CELL_MAGIC =
  /^(?:\s*#.*\n)*\s*%%?([\w.]+)(?:[ \t]+(?:-\S+(?:[ \t]+(?!-|select|insert|with)\w+)?|\S+:\/\/\S+|\w+[ \t]*<<))*/i;
/** A line of IPython's own: `!command`, `rows = %sql …`, `%pip install …`, `df.head?`. */
const LINE_MAGIC = /^([ \t]*(?:\w+[ \t]*=[ \t]*)?)(?:!(?!=)|%(\w+))(.*)$|^[\w.]+\?+$/gm;

/** Jupyter's, Synapse's and Zeppelin's notebooks, which are JSON. Outputs and prose are passed over. */
export function readNotebook(text: string): Reading {
  const { root, findings } = parseJson(verbatim(text));
  const notebook = root.get('properties', 'cells').exists ? root.get('properties') : root;
  const metadata = notebook.get('metadata');
  const databricks = metadata.get('application/vnd.databricks.v1+notebook', 'language').text;
  const language =
    databricks || metadata.get('language_info', 'name').text || metadata.get('kernelspec', 'language').text;
  const cells = notebook
    .any('cells', 'paragraphs')
    .list.filter((cell) => /^(?:code)?$/.test(cell.get('cell_type').text))
    .map((cell) => joinMapped(cell.any('source', 'text').list.map((line) => line.mapped)));
  const reading = readCells(
    cells,
    language.toLowerCase() || 'python',
    databricks ? 'databricks' : notebook.get('paragraphs').exists ? 'spark' : '',
  );
  return { ...reading, findings: [...findings, ...reading.findings] };
}

/** A `.py` file, which may be a notebook that Databricks has exported. */
export function readPythonFile(text: string): Reading {
  const source = verbatim(text);
  if (!DATABRICKS.test(text)) return readPython(source);
  const marks = [...text.matchAll(/^# COMMAND -+/gm)].map(({ index }) => index);
  const cells = [0, ...marks].map((start, index) =>
    replaceMapped(sliceMapped(source, start, marks[index]), /^# MAGIC ?/gm, () => ''),
  );
  return readCells(cells, 'python', 'databricks');
}

function readCells(cells: MappedText[], usual: string, dialect: string): Reading {
  const readings = cells.map((saved): Reading => {
    const cell = replaceMapped(saved, /\r\n?/g, () => '\n');
    const [magic = '', written = usual] = CELL_MAGIC.exec(cell.text) ?? [];
    const language = written.toLowerCase().replace(/^(?:spark|livy)\./, '');
    const body = sliceMapped(cell, magic.length);
    const span = originOf(body, 0, body.text.length);
    const call = (name: string, ...args: (MappedText | string)[]): Reading => {
      const steps: Step[] = [evaluate(scriptCall(`py:${name}`, args.map(literal), span))];
      return { steps, findings: [] };
    };
    // In Jupyter one `%` is for one line only.
    const isWholeCell = dialect !== '' || magic.includes('%%') || /^\s*\n/.test(body.text) || magic === '';
    if (language === 'run')
      return call(
        'runNotebook',
        body.text
          .trim()
          .split(/\s/)[0]
          ?.replace(/^["']|["']$/g, '') ?? '',
      );
    if (!isWholeCell) return readPython(withoutLineMagic(cell));
    if (/^(?:sql|sparksql|hive|bigquery|jdbc|tsql)$/.test(language))
      return call('cell', 'sql', dialect || language.replace('sparksql', 'spark'), body);
    if (/^(?:sh|bash|shell)$/.test(language)) return call('cell', 'shell', '', body);
    if (/^(?:i?python\d?|pyspark|time|capture)$/.test(language)) return readPython(withoutLineMagic(body));
    const isCode = /^(?:scala|spark|r|sparkr|csharp)$/.test(language) && /sql|table|\.write/i.test(body.text);
    return {
      steps: [],
      findings: isCode
        ? [{ code: 'program-not-read', params: { name: `%${written}`, type: language }, offset: span[0] }]
        : [],
    };
  });
  return { steps: readings.flatMap(({ steps }) => steps), findings: readings.flatMap(({ findings }) => findings) };
}

/** Turns IPython's lines into the calls that IPython itself makes of them, keeping the text of each where it is. */
function withoutLineMagic(cell: MappedText): MappedText {
  const parts: MappedText[] = [];
  let done = 0;
  for (const { 0: line, 1: start = '', 2: magic, 3: rest, index } of cell.text.matchAll(LINE_MAGIC)) {
    const end = index + line.length;
    const filler = (text: string) => replaceMapped(sliceMapped(cell, end - 1, end), /./gs, () => text);
    parts.push(sliceMapped(cell, done, index + start.length));
    // `%sql postgresql://…` only connects.
    if (rest === undefined || (magic !== undefined && (magic !== 'sql' || /^\s*\S+\s*$/.test(rest))))
      parts.push(filler('None'));
    else
      parts.push(
        filler(`get_ipython().${magic ?? 'system'}(r''' `),
        sliceMapped(cell, end - rest.length, end),
        filler(" ''')"),
      );
    done = end;
  }
  return joinMapped([...parts, sliceMapped(cell, done)]);
}
