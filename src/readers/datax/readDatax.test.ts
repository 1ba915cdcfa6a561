import { expect, test } from 'vitest';
import { columnEdges, lineageOf, problems, tableEdges, typedEdges } from '../../testing/lineageOf';

const mysql = (table, column, more = {}) => ({
  name: 'mysqlreader',
  parameter: {
    password: 'hunter2',
    column,
    connection: [{ jdbcUrl: ['jdbc:mysql://h/shop'], table: [table] }],
    ...more,
  },
});
const postgres = (column, more = {}) => ({
  name: 'postgresqlwriter',
  parameter: { column, connection: [{ jdbcUrl: 'jdbc:postgresql://h/dw', table: ['t'] }], ...more },
});
const plugin = (name, parameter) => ({ name, parameter });
const job = (reader, writer, transformer?) =>
  JSON.stringify({ job: { content: [{ reader, writer, transformer }] } }, null, 1);
const read = (reader, writer, transformer?) => lineageOf({ 'job.json': job(reader, writer, transformer) });

test('columns may be constants and expressions, and go by position', async () => {
  const lineage = await read(
    mysql('sale', ['`key`', "'web'", 'null', 'price * n'], { where: 'paid = 1' }),
    postgres(['a', 'b', 'c', 'd']),
  );
  expect(typedEdges(lineage)).toEqual([
    'shop.sale.key -> dw.t.a IDENTITY',
    'shop.sale.n -> dw.t.d TRANSFORMATION',
    'shop.sale.paid -> dw.t FILTER',
    'shop.sale.price -> dw.t.d TRANSFORMATION',
  ]);
  expect(JSON.stringify(lineage)).not.toContain('hunter2');
});

test('plain columns survive a condition that does not parse', async () => {
  const lineage = await read(mysql('sale', ['id', 'order'], { where: 'a = = 1' }), postgres(['a', 'b']));
  expect(columnEdges(lineage)).toEqual(['shop.sale.id -> dw.t.a', 'shop.sale.order -> dw.t.b']);
  expect(problems(lineage)).toEqual([expect.stringContaining('syntax-error')]);
});

test('the database qualifies the tables of a query, but not its CTEs', async () => {
  const querySql = ['with sale as (select id from sale) select s.id, r.name from sale s, geo.region r'];
  const lineage = await read(
    plugin('mysqlreader', { connection: [{ jdbcUrl: ['jdbc:mysql://h/shop'], querySql }] }),
    postgres(['a', 'b']),
  );
  expect(columnEdges(lineage)).toEqual(['geo.region.name -> dw.t.b', 'shop.sale.id -> dw.t.a']);
});

test('an edge points at its own line, through escapes and raw line breaks', async () => {
  const querySql = ['select "id",\nBREAK upper(name) from sale'];
  const text = job(plugin('oraclereader', { connection: [{ querySql }] }), postgres(['a', 'b'])).replace('BREAK', '\n');
  const { columnEdges } = await lineageOf({ job: text });
  expect(text.slice(...columnEdges.find(({ to }) => to.column === 'b').span)).toBe('upper(name)');
});

test('a file is read and written by position, as the table at its location', async () => {
  const lineage = await lineageOf({
    'ddl.hql': "create table ods.sale (id int, total int, note string) partitioned by (dt string) location '/w/sale'",
    'in.json': job(
      mysql('sale', ['no', 'sum']),
      plugin('hdfswriter', { path: '/w/sale/dt=1', column: [{ name: 'c1' }, { name: 'c2' }] }),
    ),
    'out.json': job(
      plugin('hdfsreader', { path: '/w/sale/*', column: [{ index: 2 }, { value: 'x' }, { index: 0 }] }),
      postgres(['a', 'b', 'c']),
    ),
  });
  expect(columnEdges(lineage)).toEqual([
    'ods.sale.id -> dw.t.c',
    'ods.sale.note -> dw.t.a',
    'shop.sale.no -> ods.sale.id',
    'shop.sale.sum -> ods.sale.total',
  ]);
});

test.each([
  [plugin('doriswriter', { column: ['a'], connection: [{ selectedDatabase: 'ods', table: ['t'] }] }), 'ods.t.a'],
  [plugin('starrockswriter', { database: 'ods', table: 't', column: ['a'] }), 'ods.t.a'],
  [plugin('odpswriter', { project: 'p', table: 't', column: ['a'] }), 'p.t.a'],
  [plugin('mongodbwriter', { dbName: 'm', collectionName: 't', column: [{ name: 'a' }] }), 'm.t.a'],
  [plugin('elasticsearchwriter', { index: 'idx', column: [{ name: 'a' }] }), 'idx.a'],
  [plugin('hbase11xwriter', { table: 't', column: [{ index: 0, name: 'cf:a' }] }), 't.cf:a'],
  [plugin('kafkawriter', { topic: 'sales', column: ['a'] }), 'kafka:sales.a'],
  [plugin('txtfilewriter', { path: '/out/', header: ['a'] }), '/out.a'],
])('$name names its target', async (writer, column) => {
  expect(columnEdges(await read(mysql('sale', ['id']), writer))).toEqual([`shop.sale.id -> ${column}`]);
});

test('shards, postSql and parameters', async () => {
  const writer = postgres(['a'], { postSql: ['insert into $archive select a from @table'] });
  const lineage = await lineageOf(
    { 'j.json': job(mysql('sale_[08-09]', ['id']), writer) },
    { variables: { archive: 'old' } },
  );
  expect(tableEdges(lineage)).toEqual(['dw.t -> dw.old', 'shop.sale_08 -> dw.t', 'shop.sale_09 -> dw.t']);
});

test('transformers change and filter fields by position', async () => {
  const transformers = [plugin('dx_substr', { columnIndex: 1 }), plugin('dx_filter', { columnIndex: 0 })];
  expect(typedEdges(await read(mysql('sale', ['id', 'name', 'n']), postgres(['a', 'b', 'c']), transformers))).toEqual([
    'shop.sale.id -> dw.t FILTER',
    'shop.sale.id -> dw.t.a IDENTITY',
    'shop.sale.n -> dw.t.c IDENTITY',
    'shop.sale.name -> dw.t.b TRANSFORMATION',
  ]);
});

test('a script lowers confidence, and a plugin without a dataset is reported', async () => {
  const scripted = await read(mysql('sale', ['id']), postgres(['a']), [plugin('dx_groovy', { code: 'x' })]);
  expect(scripted.columnEdges).toMatchObject([{ confidence: 0.6, reason: { code: 'through-unknown-step' } }]);
  expect(problems(await read(mysql('sale', ['id']), plugin('rediswriter', {})))).toEqual([
    expect.stringContaining('unknown-connector'),
  ]);
  expect(problems(await read(mysql('sale', ['id']), plugin('streamwriter', {})))).toEqual([]);
});

test("SQL Server's database qualifies a name that has only its schema", async () => {
  const on = (database) => `jdbc:sqlserver://h;databaseName=${database}`;
  const lineage = await read(
    plugin('sqlserverreader', { connection: [{ jdbcUrl: [on('shop')], querySql: ['select a from dbo.sale'] }] }),
    plugin('sqlserverwriter', {
      column: ['a'],
      postSql: ['insert into dbo.log (a) select a from dbo.sale'],
      connection: [{ jdbcUrl: on('dw'), table: ['dbo.sale'] }],
    }),
  );
  expect(tableEdges(lineage)).toEqual(['dw.dbo.sale -> dw.dbo.log', 'shop.dbo.sale -> dw.dbo.sale']);
});

test('a secret variable in a query is shown nowhere', async () => {
  const files = { 'job.json': job(mysql('sale', ["aes_decrypt(card, '${card_secret}')"]), postgres(['a'])) };
  const lineage = await lineageOf(files, { variables: { card_secret: 'hunter2' } });
  expect(columnEdges(lineage)).toEqual(['shop.sale.card -> dw.t.a']);
  expect(JSON.stringify(lineage)).not.toContain('hunter2');
});

test("a table's files do not hold its partition columns", async () => {
  const lineage = await lineageOf({
    'job.json': job(plugin('hdfsreader', { path: '/lake/sale/day=1', column: ['*'] }), postgres(['*'])),
    'sale.hql': "create external table sale (n int) partitioned by (day int) location '/lake/sale'",
  });
  expect(columnEdges(lineage)).toEqual(['sale.n -> dw.t.n']);
});
