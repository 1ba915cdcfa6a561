import type { Clause, Item } from '../../model/query';
import type { MergeAction } from '../../model/statement';
import { Bindings } from '../flow/Bindings';
import { as, constant, derived, matching } from '../flow/clauses';
import { isNamed, tableNamed } from '../flow/datasets';
import { embeddedScript, onConnection } from '../flow/embeddedSql';
import { type Stream, sourceOf } from '../flow/Flow';
import { keysOf } from './joinSteps';
import type { KettleStep, StepReaders } from './KettleStep';

/** The steps that write, or run something that may. Rows go on past them. */
export const outputSteps: StepReaders = {
  TableOutput: (step) => {
    if (step.isOn('tablename_in_field')) return runTimeOnly(step);
    const mapping = step.isOn('specify_fields')
      ? step.renamings(['fields', 'field'], 'stream_name', 'column_name')
      : [];
    step.flow.insert(step.table, step.input, step, mapping);
    return step.appendConstants([step.text('return_field')]);
  },

  'MySQLBulkLoader PGBulkLoader OraBulkLoader GPLoad GPBulkLoader MonetDBBulkLoader VectorWiseBulkLoader InfobrightOutput LucidDBBulkLoader VerticaBulkLoader TeraFast TeraFastPlugin SQLFileOutput':
    (step) => {
      // Despite their names, `stream_name` holds the table's column here, and `field_name` the stream's field.
      const mapping = step.renamings(['mapping'], 'field_name', 'stream_name');
      const others = step.renamings(['fields', 'field'], 'stream_name', 'column_name');
      step.flow.insert(step.table, step.input, step, [...mapping, ...others]);
      return step.input;
    },

  'InsertUpdate SynchronizeAfterMerge Update Delete': (step) => {
    if (step.isOn('tablename_in_field')) return runTimeOnly(step);
    const values = step.renamings(['lookup', 'value'], 'rename', 'name', 'main');
    const columns = values.map(({ alias = '' }) => alias);
    const assignments = values.map((value) => ({ columns: [[value.alias ?? '']], value }));
    const actions: MergeAction[] =
      step.type === 'Update' ? [{ kind: 'update', assignments }] : [{ kind: 'insert', columns, values }];
    const { span, input, table } = step;
    if (!isNamed(table)) return input;
    const target = { kind: 'dataset' as const, dataset: table, alias: 'other', span };
    const rows = [sourceOf({ stream: input, alias: 'main' })];
    const on = matching(keysOf(step, ['lookup', 'key'], 'field'), span);
    if (step.type === 'Delete')
      step.flow.change({ kind: 'delete', targets: [target], from: rows, where: [on], span }, [input], step);
    else step.flow.change({ kind: 'merge', target, using: rows, on, actions, span }, [input], step);
    return input;
  },

  DimensionLookup: (step) => {
    if (!step.isOn('update'))
      return withDimensionKey(step, step.renamings(['fields', 'field'], 'lookup', 'name', 'other'));
    const stored = ['key', 'field'].flatMap((tag) => step.renamings(['fields', tag], 'name', 'lookup'));
    const dated = step.text('fields', 'date', 'name') ? step.renamings(['fields', 'date'], 'name', 'from') : [];
    const generated = new Set(
      step.xml
        .all('fields', 'field')
        .filter((entry) => !entry.get('name').text)
        .map((entry) => entry.get('lookup').text.toLowerCase()),
    );
    return storeDimension(step, [...stored.filter(({ alias = '' }) => !generated.has(alias)), ...dated]);
  },
  CombinationLookup: (step) => storeDimension(step, step.renamings(['fields', 'key'], 'name', 'lookup')),

  'TextFileOutput TextFileOutputLegacy HadoopFileOutputPlugin S3FileOutputPlugin ExcelOutput TypeExitExcelWriterStep XMLOutput CubeOutput PropertyOutput ParquetOutput AvroOutput OrcOutput':
    fileOutput,
  JsonOutput: (step) => {
    if (step.text('operation_type') !== 'outputvalue') fileOutput(step);
    const fields = step.fieldsAt('fields', 'field', 'name').map(({ text }) => text);
    return step.append([as(step.text('outputValue'), derived(step.type, fields, step.span))]);
  },

  MongoDbOutput: (step) => {
    const collection = tableNamed(
      step.context.text(step.text('mongo_collection')),
      step.context.text(step.text('mongo_db')),
    );
    const items = step.fieldsAt('mongo_fields', 'mongo_field', 'incoming_field_name').map((one) => as(one.text, one));
    step.flow.insert(collection, step.input, step, items);
    return step.input;
  },
  KafkaProducerOutput: (step) => {
    const items = ['key', 'message'].flatMap((part) => step.fieldsAt(`${part}Field`).map((one) => as(part, one)));
    step.flow.insert({ kind: 'topic', name: step.context.text(step.text('topic')) }, step.input, step, items);
    return step.input;
  },

  ExecSQL: async (step) => {
    const sql = step.xml.get('sql').mapped;
    const order = step.fieldsAt('arguments', 'argument', 'name').map(({ text }) => text);
    if (step.isOn('execute_each_row') && order.length > 0) {
      // Unless they are bound, values are pasted in, so a text's mark stands in quotes.
      const bindings = new Bindings(step.flow, step.input, sql, { pattern: /'\?'|\?/, order });
      await bindings.write(step.connection, step.context, step);
    } else step.flow.run(await embeddedScript(sql, step.connection, step.context));
    return step.input;
  },
  'ExecSQLRow DynamicSQLRow': runTimeOnly,

  DBProc: (step) => {
    const name = step.context.text(step.text('procedure')).toLowerCase();
    const args = step.xml.all('lookup', 'arg');
    const named = (direction: RegExp) =>
      args.filter((arg) => direction.test(arg.get('direction').text)).map((arg) => arg.get('name').text);
    const invoke = {
      kind: 'invoke' as const,
      name,
      args: args.map(({ span }) => ({ value: constant(span) })),
      span: step.span,
    };
    step.flow.run(onConnection([invoke], step.connection));
    const value: Clause = derived(name, named(/^IN/), step.span);
    return step.append([step.text('result', 'name'), ...named(/^OUT$/)].map((result) => as(result, value)));
  },

  'TransExecutor JobExecutor SingleThreader MetaInject': (step) => {
    const path = step.file.pathRunBy(step.xml, step.type === 'JobExecutor' ? 'kjb' : 'ktr');
    step.flow.run(step.file.include(path, step.xml, step.file.inputOf(step.xml)));
    return step.input;
  },
};

function runTimeOnly(step: KettleStep): Stream {
  step.context.report('run-time-sql', step.span, { name: step.name });
  return step.input;
}

function fileOutput(step: KettleStep): Stream {
  const [name, extension] = [step.text('file', 'name') || step.text('filename'), step.text('file', 'extention')];
  if (step.isOn('fileNameInField') || name === '')
    step.context.report('unknown-connector', step.span, { type: step.type });
  else {
    const items = step.fieldsAt('fields', 'field', 'name').map((one) => as(one.text, one));
    step.flow.insert(step.file.file(extension ? `${name}.${extension}` : name), step.input, step, items);
  }
  return step.input;
}

function storeDimension(step: KettleStep, items: Item[]): Stream {
  const key = step.fieldsAt('fields', 'return', 'name').map(({ text, span }) => as(text, constant(span)));
  step.flow.insert(step.table, step.input, step, [...key, ...items]);
  return withDimensionKey(step, []);
}

function withDimensionKey(step: KettleStep, values: Item[]): Stream {
  const key = step.renamings(['fields', 'return'], 'name', 'rename', 'other');
  const dimension = step.flow.read(step.table, step.span);
  return step.lookUp(step.input, dimension, keysOf(step, ['fields', 'key'], 'lookup'), [...key, ...values]);
}
