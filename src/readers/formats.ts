import { verbatim } from '../model/mappedText';
import { because } from '../model/messages/catalog';
import { looksLikeDbt } from './dbt/looksLikeDbt';
import { ETL_FORMATS } from './etlFormats';
import type { Format } from './format';
import { isRunEventFile, isRunLogFile } from './runs/recognise';
import { isSchemaFile } from './schema/isSchemaFile';
import { SCRIPT_FORMATS } from './scriptFormats';

/** SQL also hides in `.txt` files and in files with no extension. Its reader turns away those that hold prose. */
const SQL_FILE =
  /^[^.]+$|\.(\w*sql|hql|hive|q|ddl|dml|prc|proc|sp|fnc|trg|vw|tab|pks|pkb|pck|pkg|pls|plb|spc|bdy|tps|tpb|bq|txt)(\.(j2|jinja2?|tpl|tmpl|template))?$/;

/** The first format that recognises a file reads it, so SQL comes last. */
export const FORMATS: Format[] = [
  {
    name: 'dbt',
    recognises: () => false,
    load: async () => (await import('./dbt/readDbt')).readDbt,
    project: {
      applies: (files) => files.some(looksLikeDbt),
      load: async () => (await import('./dbt/gather/gatherDbt')).gatherDbt,
    },
  },
  {
    name: 'own-export',
    recognises: () => false,
    load: async () => async () => ({ steps: [], findings: [], skipped: because('skipped-export') }),
  },
  ...SCRIPT_FORMATS,
  ...ETL_FORMATS,
  {
    name: 'run-events',
    recognises: isRunEventFile,
    load: async () => (await import('./runs/readRunEvents')).readRunEvents,
  },
  {
    name: 'run-log',
    recognises: isRunLogFile,
    load: async () => (await import('./runs/readRunLog')).readRunLog,
  },
  {
    name: 'schema',
    recognises: isSchemaFile,
    load: async () => (await import('./schema/readSchema')).readSchema,
  },
  {
    name: 'sql',
    recognises: (fileName) => SQL_FILE.test(fileName),
    load: async () => {
      const { readSql } = await import('../sql/readSql');
      return (text, options) => readSql(verbatim(text), options);
    },
  },
];
