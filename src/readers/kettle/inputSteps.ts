import { Bindings } from '../flow/Bindings';
import { as, derived, field } from '../flow/clauses';
import { tableNamed } from '../flow/datasets';
import { embeddedQuery } from '../flow/embeddedSql';
import type { Stream } from '../flow/Flow';
import { freeName, type KettleStep, type StepReaders } from './KettleStep';

const FILE_FACTS = [
  'filename',
  'short_filename',
  'path',
  'type',
  'exists',
  'ishidden',
  'isreadable',
  'iswriteable',
  'lastmodifiedtime',
  'size',
  'extension',
  'uri',
  'rooturi',
];

/** The steps at which rows begin. */
export const inputSteps: StepReaders = {
  TableInput: async (step) => {
    const { flow, xml, span, connection, context } = step;
    const sql = xml.get('sql').mapped;
    if (step.text('lookup') && step.inputs.size > 0) {
      const rows = await new Bindings(flow, step.input, sql, { pattern: /\?/ }).query(connection, context);
      return rows ?? flow.generate([], span);
    }
    const { query, before } = await embeddedQuery(sql, connection, context);
    flow.run(before);
    return query ? flow.add(query, [], span) : flow.generate([], span);
  },

  'TextFileInput OldTextFileInput HadoopFileInputPlugin CsvInput ParallelGzipCsvInput FixedInput ExcelInput JsonInput getXMLData XMLInput XMLInputSax XMLInputStream YamlInput PropertyInput LoadFileInput XBaseInput AccessInput LDIFInput SASInput CubeInput S3CSVINPUT ParquetInput AvroInput AvroInputNew OrcInput':
    fileInput,

  MongoDbInput: (step) => {
    const collection = tableNamed(step.context.text(step.text('collection')), step.context.text(step.text('db_name')));
    const items = step.xml.all('mongo_fields', 'mongo_field').map((entry) => {
      const topLevel = /^\$\.([^.[]+)/.exec(entry.get('field_path').text)?.[1] ?? '';
      return as(entry.get('field_name').text, derived('path', [topLevel], entry.span));
    });
    const documents = step.flow.read(collection, step.span);
    return items.length > 0 ? step.flow.select(documents, step.span, { items }) : documents;
  },

  SalesforceInput: (step) => {
    const items = step.renamings(['fields', 'field'], 'field', 'name');
    return step.flow.select(step.flow.read(tableNamed(step.text('module')), step.span), step.span, { items });
  },

  'RowGenerator DataGrid Constant SystemInfo GetVariable RandomValue RecordsFromStream Injector': (step) =>
    step.appendConstants(declaredFields(step)),

  'GetFileNames FilesFromResult GetSubFolders': (step) => {
    if (!step.isOn('filefield')) step.listedFiles = pathsOf(step);
    return step.appendConstants([...FILE_FACTS, ...extraFields(step)]);
  },

  'GetTableNames GetFilesRowsCount StepMetastructure': (step) => step.appendConstants(extraFields(step)),
};

function fileInput(step: KettleStep): Stream {
  const { flow, span } = step;
  const fields = declaredFields(step);
  const inField = step.isOn('IsInFields') && step.inputs.size > 0;
  if (inField && !step.isOn('IsAFile') && step.type !== 'LoadFileInput') {
    const document = step.text('valueField') || step.text('XmlField') || step.text('YamlField');
    return step.append(fields.map((name) => as(name, derived(step.type, [document], span))));
  }
  const isTold =
    step.inputs.size > 0 && (inField || step.isOn('accept_filenames') || step.text('filename_field') !== '');
  const paths = isTold && step.listedFiles.length > 0 ? step.listedFiles : pathsOf(step);
  if (paths.length === 0) step.context.report('unknown-connector', span, { type: step.type });
  const files = (paths.length > 0 ? paths : ['']).map((path) => flow.read(step.file.file(path), span, fields));
  const rows = flow.union(files, span);
  const keepsInput = inField || (isTold && step.isOn('passing_through_fields'));
  const own = [...rows.fields].map((name) => as(name, field(name, span, 'other')));
  const all = keepsInput ? step.lookUp(step.input, rows, [], own) : rows;
  return step.appendConstants(
    extraFields(step).filter((name) => !all.fields.has(name.toLowerCase())),
    all,
  );
}

/** Where a mask picks the files, their folder stands for them. */
function pathsOf({ xml }: KettleStep): string[] {
  return [...xml.all('file', 'name'), ...xml.all('filename'), ...xml.all('file_dbf')]
    .map(({ text }) => text)
    .filter(Boolean);
}

export function declaredFields(step: KettleStep): string[] {
  const names = new Set<string>();
  for (const { text } of step.fieldsAt('fields', 'field', 'name')) names.add(freeName(text.toLowerCase(), names));
  return [...names];
}

/** Steps can add fields about their work, such as a row number. Each has a setting like `rownum_field`. */
function extraFields({ xml }: KettleStep): string[] {
  const isOutput = /^(?!accept_|filename_field|valueField|XmlField|YamlField|wildcard).+field(?:name)?$/i;
  return xml.children
    .filter(({ name }) => isOutput.test(name))
    .map(({ text }) => text)
    .filter((text) => !/^[YN]?$/.test(text));
}
