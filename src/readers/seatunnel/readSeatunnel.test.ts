import { expect, test } from 'vitest';
import { columnEdges, lineageOf, problems, tableEdges } from '../../testing/lineageOf';

const SOURCE = 'Jdbc { url = "jdbc:mysql://h/shop", query = "select id, name from sale" }';
const SINK = 'Doris { table.identifier = ods.t }';
const read = ({ source = SOURCE, transform = '', sink = SINK }, options?) =>
  lineageOf({ 'job.conf': `source {\n${source}\n}\ntransform {\n${transform}\n}\nsink {\n${sink}\n}` }, options);
const short = (lineage) =>
  columnEdges(lineage)
    .map((edge) => edge.replace(/shop\.sale\.|ods\.t\./g, ''))
    .join(', ');

test.each([
  ['Sql { query = "select id as a, trim(name) b from dual" }', 'id -> a, name -> b'],
  ['FieldMapper { field_mapper { name = title } }', 'name -> title'],
  ['Filter { exclude_fields = [name] }', 'id -> id'],
  ['Filter { include_fields = [name] }', 'name -> name'],
  ['Copy { fields { again = id } }', 'id -> again, id -> id, name -> name'],
  ['Split { split_field = name, output_fields = [x, y] }', 'id -> id, name -> name, name -> x, name -> y'],
  ['JsonPath { columns = [{ src_field = name, dest_field = x }] }', 'id -> id, name -> name, name -> x'],
  ['FieldRename { prefix = s_ }', 'id -> s_id, name -> s_name'],
  ['Copy { fields { b = name } }\nSql { query = "select b as c from anything" }', 'name -> c'],
  ['DynamicCompile { source_code = """ } # """ }', 'id -> id, name -> name'],
])('%s', async (transform, edges) => {
  expect(short(await read({ transform }))).toBe(edges);
});

test.each([
  ['insert into ods.t (a, b) values (?, upper(?))', 'id -> a, name -> b'],
  ["insert into ods.t (a, b, c) values (:name, '?', :id)", 'id -> c, name -> a'],
  ['update ods.t set a = ? where b = ?', 'id -> a'],
])('a sink runs %s', async (query, edges) => {
  expect(short(await read({ sink: `Jdbc { url = "jdbc:mysql://h/dw"\n query = "${query}" }` }))).toBe(edges);
});

test('each of several tables goes to the target that is named after it', async () => {
  const source = 'MySQL-CDC { table-names = ["shop.sale", "shop.item"] }';
  const sink = 'StarRocks { database = ods, table = "raw_${table_name}" }';
  expect(tableEdges(await read({ source, sink }))).toEqual(['shop.item -> ods.raw_item', 'shop.sale -> ods.raw_sale']);
});

test('SQL may join the results of several plugins', async () => {
  const source = `Kafka { topic = clicks, plugin_output = c, schema { fields { user = int } } }
    LocalFile { path = /in/users/ # a comment
      plugin_output = u }`;
  const transform = 'Sql { plugin_input = [c, u], query = "select c.user, u.city from c join u on c.user = u.id" }';
  expect(columnEdges(await read({ source, transform }))).toEqual([
    '/in/users.city -> ods.t.city',
    'kafka:clicks.user -> ods.t.user',
  ]);
});

test('variables take given values, then defaults', async () => {
  const sink = 'Hive { table_name = ${db:ods}"."${name} }';
  expect(tableEdges(await read({ sink }, { variables: { name: 'x' } }))).toEqual(['shop.sale -> ods.x']);
});

test('a job may be JSON', async () => {
  const job = {
    source: [{ plugin_name: 'Jdbc', table_path: 'shop.sale' }],
    sink: [{ plugin_name: 'Clickhouse', database: 'ods', table: 't' }],
  };
  expect(tableEdges(await lineageOf({ 'job.json': JSON.stringify(job, null, 1) }))).toEqual(['shop.sale -> ods.t']);
});

test('a missing brace is reported, and the lineage kept', async () => {
  const lineage = await read({ sink: 'Doris { table.identifier = ods.t' });
  expect([tableEdges(lineage), problems(lineage)]).toEqual([['shop.sale -> ods.t'], ['job.conf:9 malformed-file']]);
});
