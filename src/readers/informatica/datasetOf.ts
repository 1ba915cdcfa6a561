import { type Connection, dialectOfProduct } from '../../model/jdbcUrl';
import type { DatasetRef } from '../../model/query';
import { fileAt, tableNamed } from '../flow/datasets';
import type { JobContext } from '../flow/JobContext';
import type { Instance } from './Instance';

/** What the settings are called that name each kind's table and file. */
const SETTINGS = new Map([
  [
    'source definition',
    { owner: 'owner name', table: 'source table name', folder: 'source file directory', file: 'source filename' },
  ],
  [
    'target definition',
    {
      owner: 'table name prefix',
      table: 'target table name',
      folder: 'output file directory',
      file: 'output filename',
    },
  ],
  [
    'lookup procedure',
    { owner: '', table: 'lookup table name', folder: 'lookup source file directory', file: 'lookup source filename' },
  ],
]);
const FILE_TYPE = /flat ?file|vsam|xml|pwx_seq/i;

/** The table or file behind a source, a target or a lookup. Only a session names a file, so without one it goes by its definition. */
export function datasetOf(instance: Instance, context: JobContext): DatasetRef {
  const names = SETTINGS.get(instance.type);
  const setting = (name = '') => context.text(instance.setting(name).text);
  const name = setting(names?.table) || instance.definitionName;
  const override = setting('file name override');
  if (override) return fileAt(override);
  // Where a command yields the rows or lists the files, the file settings are not used.
  const file = setting('input type') === 'Command' ? '' : setting(names?.file);
  if (file) return fileAt(setting(names?.folder), file);
  const storage = instance.definition.attribute('DATABASETYPE') || instance.setting('source type').text;
  if (FILE_TYPE.test(storage)) return fileAt(name);
  return tableNamed(name, setting(names?.owner) || context.text(instance.definition.attribute('OWNERNAME')));
}

export function connectionOf(instance: Instance | undefined): Connection {
  return { dialect: dialectOfProduct(instance?.definition.attribute('DATABASETYPE') ?? '') };
}
