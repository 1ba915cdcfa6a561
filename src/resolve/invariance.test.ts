import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyze } from '../index';
import { Pipeline } from '../pipeline/Pipeline';
import { problems, tableEdges, typedEdges } from '../testing/lineageOf';

const RUNS = { seed: 20_240_229, numRuns: 25 };
const COLUMNS = ['ka', 'kb', 'kc'];
const QUOTES = { hive: '``', spark: '``', mysql: '``', postgresql: '""', trino: '""', tsql: '[]' };

const EXPRESSIONS = [
  (a) => a,
  (a, b) => `${a} + ${b}`,
  (a, b) => `CASE WHEN ${a} > 0 THEN ${b} END`,
  (a, b) => `sum(${a}) OVER (PARTITION BY ${b})`,
  (a, b) => `coalesce(${a}, ${b})`,
];

const small = fc.nat(1000);
const load = fc.record({
  sources: fc.tuple(small, small),
  items: fc.array(fc.tuple(small, small, small), { minLength: 3, maxLength: 3 }),
  form: fc.constantFrom('view', 'insert', 'star', 'union'),
  filter: small,
});
/** Table 0 is raw. Each load makes the next table from two before it. */
const warehouse = fc.record({
  dialect: fc.constantFrom(...Object.keys(QUOTES)),
  loads: fc.array(load, { minLength: 1, maxLength: 5 }),
});

const PLAIN = { name: (name) => name, alias: (side) => `s${side}`, wrap: (query) => query, text: (sql) => sql };

function filesOf({ loads }, style) {
  const { name, alias, wrap, text } = { ...PLAIN, ...style };
  const table = (number) => `${name('dw')}.${name(`t${number}`)}`;
  const ddl = (number) =>
    `CREATE TABLE ${table(number)} (${COLUMNS.map((column) => `${name(column)} INT`).join(', ')})`;
  const column = (pick) => `${alias(pick % 2)}.${name(COLUMNS[pick % 3])}`;

  const statements = loads.flatMap(({ sources, items, form, filter }, index) => {
    const [left, right] = sources.map((pick) => table(pick % (index + 1)));
    const list = items.map(
      ([kind, a, b], at) => `${EXPRESSIONS[kind % 5](column(a), column(b))} AS ${name(COLUMNS[at])}`,
    );
    const from = `FROM ${left} ${alias(0)} JOIN ${right} ${alias(1)} ON ${column(0)} = ${column(1)}`;
    const select = `SELECT ${form === 'star' ? `${alias(0)}.*` : list.join(', ')} ${from} WHERE ${column(filter)} > 1`;
    const query = wrap(form === 'union' ? `${select} UNION ALL SELECT * FROM ${right}` : select);
    if (form !== 'insert') return [`CREATE VIEW ${table(index + 1)} AS ${query}`];
    return [ddl(index + 1), `INSERT INTO ${table(index + 1)} ${query.startsWith('WITH') ? select : query}`];
  });
  return [ddl(0), ...statements].map((sql, index) => ({ path: `${index}.sql`, content: text(sql) }));
}

async function factsOf(files, dialect) {
  const lineage = await analyze(files, { dialect });
  expect(problems(lineage)).toEqual([]);
  expect(lineage.columnEdges.length).toBeGreaterThan(0);
  return [...tableEdges(lineage), ...typedEdges(lineage)];
}

describe('lineage does not change with', () => {
  test.each([
    [
      'letter case',
      () => ({
        text: (sql) => sql.replace(/[a-z]/gi, (letter, at) => (at % 3 ? letter.toUpperCase() : letter.toLowerCase())),
      }),
    ],
    ['quoting', (dialect) => ({ name: (name) => QUOTES[dialect][0] + name + QUOTES[dialect][1] })],
    [
      'comments',
      () => ({ text: (sql) => sql.replace(/ /g, (_, at) => (at % 2 ? " /* from x; ' */ " : ' -- join y;\n')) }),
    ],
    ['alias names', () => ({ alias: (side) => ['t1', 'ka'][side] })],
    ['wrapping a query in a subquery', () => ({ wrap: (query) => `SELECT * FROM (${query}) w` })],
    ['wrapping a query in a CTE', () => ({ wrap: (query) => `WITH t0 AS (${query}) SELECT ${COLUMNS} FROM t0` })],
  ])('%s', (_, styleFor) =>
    fc.assert(
      fc.asyncProperty(warehouse, async (project) => {
        const { dialect } = project;
        expect(await factsOf(filesOf(project, styleFor(dialect)), dialect)).toEqual(
          await factsOf(filesOf(project), dialect),
        );
      }),
      RUNS,
    ),
  );

  const shuffled = warehouse.chain((project) => {
    const files = filesOf(project);
    return fc.tuple(
      fc.constant(project.dialect),
      fc.constant(files),
      fc.shuffledSubarray(files, { minLength: files.length }),
    );
  });

  test('the order in which files are given, down to the byte', () =>
    fc.assert(
      fc.asyncProperty(shuffled, async ([dialect, files, others]) => {
        expect(JSON.stringify(await analyze(others, { dialect }))).toBe(
          JSON.stringify(await analyze(files, { dialect })),
        );
      }),
      RUNS,
    ));

  test('what a pipeline analysed before, down to the byte', () =>
    fc.assert(
      fc.asyncProperty(warehouse, load, small, async (project, other, pick) => {
        const { dialect, loads } = project;
        const files = filesOf(project);
        const steps = [
          { files },
          { files: filesOf({ loads: loads.with(pick % loads.length, other) }) },
          { files: files.slice(1) },
          { files: files.slice(1), schema: { 'dw.t0': COLUMNS.toReversed() } },
          { files: [...files, { path: 'alter.sql', content: 'ALTER TABLE DW.T0 ADD kd INT' }] },
          { files },
        ];
        const pipeline = new Pipeline();
        for (const { files, schema } of steps) {
          pipeline.setFiles(files);
          pipeline.setOptions({ dialect, schema });
          expect(JSON.stringify(await pipeline.run())).toBe(JSON.stringify(await analyze(files, { dialect, schema })));
        }
      }),
      RUNS,
    ));

  test('the order of the files’ paths', () =>
    fc.assert(
      fc.asyncProperty(shuffled, async ([dialect, files, others]) => {
        const renamed = others.map(({ content }, index) => ({ path: `${index}.sql`, content }));
        expect(await factsOf(renamed, dialect)).toEqual(await factsOf(files, dialect));
      }),
      RUNS,
    ));
});
