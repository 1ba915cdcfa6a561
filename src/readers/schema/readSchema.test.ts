import { describe, expect, test } from 'vitest';
import { parseSchema } from '../../pipeline/parseSchema';
import { columnEdges, lineageOf, problems } from '../../testing/lineageOf';

const LOAD = 'CREATE TABLE copy (first INT, second INT); INSERT INTO copy SELECT * FROM shop.pots;';
const ROWS = [
  { TABLE_SCHEMA: 'shop', TABLE_NAME: 'Pots', COLUMN_NAME: 'Glaze', ORDINAL_POSITION: 10 },
  { TABLE_SCHEMA: 'shop', TABLE_NAME: 'Pots', COLUMN_NAME: 'id', ORDINAL_POSITION: 2 },
];

describe('a catalog export gives a table its columns, in their order', () => {
  test.each([
    ['plain.csv', 'table_schema,table_name,column_name,ordinal_position\nshop,pots,glaze,10\nshop,pots,id,2\n'],
    [
      'quoted.csv',
      '"TABLE_CATALOG";"TABLE_SCHEMA";"TABLE_NAME";"COLUMN_NAME"\r\ndef;shop;pots;id\r\ndef;shop;pots;glaze',
    ],
    ['titled.tsv', 'Columns of the shop\n\nTable Name\tColumn Name\nshop.pots\tid\n\nshop.pots\tglaze\n'],
    ['oracle.csv', 'OWNER,TABLE_NAME,COLUMN_NAME,COLUMN_ID\nSHOP,POTS,GLAZE,2\nSHOP,POTS,ID,1\n'],
    ['psql.csv', 'table_schema|table_name|column_name\n---|---|---\nshop|pots|id\nshop|pots|glaze\n(2 rows)\n'],
    ['catalog.csv', 'table_catalog,table_schema,table_name,column_name\nmain,shop,pots,id\nmain,shop,pots,glaze\n'],
    ['chinese.csv', '库名,表名,字段名\nshop,pots,id\nshop,pots,glaze\n'],
    ['array.json', JSON.stringify(ROWS, null, 2)],
    ['wrapped.json', JSON.stringify({ RECORDS: ROWS })],
    ['lines.jsonl', ROWS.map((row) => JSON.stringify(row)).join('\n')],
  ])('%s', async (name, text) => {
    const lineage = await lineageOf({ [name]: text, 'load.sql': LOAD });
    expect(columnEdges(lineage)).toEqual(['shop.pots.glaze -> copy.second', 'shop.pots.id -> copy.first']);
    expect(problems(lineage)).toEqual([]);
  });
});

test('types and comments are kept, and tables that nothing uses stay out of the graph', async () => {
  const csv = 'table_name,column_name,data_type,column_comment\npots,id,int,"Key, unique"\nlids,id,int,\n';
  const { datasets } = await lineageOf({ 'columns.csv': csv, 'a.sql': 'CREATE VIEW v AS SELECT id FROM pots' });
  expect(datasets.map(({ id }) => id)).toEqual(['pots', 'v']);
  expect(datasets[0].columns).toEqual([{ name: 'id', type: 'int', comment: 'Key, unique' }]);
});

test('a list of keys is not taken for a list of all columns', async () => {
  const { files } = await lineageOf({ 'keys.csv': 'constraint_name,table_name,column_name\npk,pots,id\n' });
  expect(files).toEqual([{ path: 'keys.csv', skipped: { code: 'skipped-format' } }]);
});

test('a row without its position is a problem', async () => {
  const lineage = await lineageOf({ 'columns.csv': 'table_name,column_name,position\npots,id,1\nPOTS,glaze,n/a\n' });
  expect(problems(lineage)).toEqual(['columns.csv:3 incomplete-column-row']);
});

test('a damaged export is a problem', async () => {
  const lineage = await lineageOf({ 'columns.csv': 'table_name,column_name\npots,"id\npots,glaze\n' });
  expect(problems(lineage)).toEqual(['columns.csv:2 malformed-file']);
});

test('a schema file is either the option as JSON or an export', async () => {
  expect(await parseSchema('{"pots": ["id"]}')).toEqual({ pots: ['id'] });
  expect(await parseSchema('table_name,column_name\npots,id')).toEqual({ pots: ['id'] });
  expect(await parseSchema('{"pots": 3}')).toBeUndefined();
  expect(await parseSchema('null')).toBeUndefined();
});
