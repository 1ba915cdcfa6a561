import { expect, test } from 'vitest';
import { job, tableInput, tableOutput, transformation } from '../../testing/kettleFiles';
import { columnEdges, lineageOf, problems, tableEdges } from '../../testing/lineageOf';

const GIVE = { type: 'RowsToResult' };
const TAKE = { type: 'RowsFromResult', fields: { field: { name: 'a' } } };
const run = (name, file = name, from = '') => ({
  name,
  type: 'TRANS',
  filename: `${file}.ktr`,
  parameters: { parameter: { name: 'from', value: from } },
});

test("result rows pass along each of a job's branches, with their giver's parameters", async () => {
  const rename = { type: 'SelectValues', fields: { field: { name: 'a', rename: 'b' } } };
  const lineage = await lineageOf({
    'give.ktr': transformation([tableInput('select a from ${from}'), GIVE]),
    'relay.ktr': transformation([TAKE, rename, GIVE]),
    'left.ktr': transformation([TAKE, tableOutput('l')]),
    'right.ktr': transformation([TAKE, tableOutput('r')]),
    'j.kjb': job(
      [run('give', 'give', 'sale'), run('relay'), run('left'), run('right')],
      ['START>give', 'give>relay', 'relay>left', 'give>right'],
    ),
  });
  expect(columnEdges(lineage)).toEqual(['shop.sale.a -> dw.l.b', 'shop.sale.a -> dw.r.a']);
  expect(problems(lineage)).toEqual([]);
});

test('what a giver writes is written once', async () => {
  const lineage = await lineageOf({
    'give.ktr': transformation([tableInput('select a from s'), tableOutput('copy'), GIVE]),
    'take.ktr': transformation([TAKE, tableOutput()]),
    'j.kjb': job([run('give'), run('take')]),
  });
  expect(lineage.tableEdges.map(({ to }) => to).sort()).toEqual(['dw.copy', 'dw.t']);
});

test("an executor's rows go in, and its results come back", async () => {
  const executor = {
    type: 'TransExecutor',
    filename: 'part.ktr',
    result_rows_target_step: 'TableOutput',
    result_rows_field: { name: 'back' },
  };
  const lineage = await lineageOf({
    'main.ktr': transformation([tableInput('select a from s'), executor, tableOutput()]),
    'part.ktr': transformation([TAKE, tableOutput('inner_copy'), GIVE]),
  });
  expect(columnEdges(lineage)).toEqual(['shop.s.a -> dw.inner_copy.a', 'shop.s.a -> dw.t.back']);
});

test('result rows that nothing gives are reported', async () => {
  const lineage = await lineageOf({ 'take.ktr': transformation([TAKE, tableOutput()]) });
  expect([tableEdges(lineage), problems(lineage)]).toEqual([[], [expect.stringContaining('unknown-connector')]]);
});

test('of two givers with one name, each job takes the one beside it', async () => {
  const folder = (name) => ({
    [`${name}/give.ktr`]: transformation([tableInput(`select a from ${name}`), GIVE]),
    [`${name}/take.ktr`]: transformation([TAKE, tableOutput(name)]),
    [`${name}/j.kjb`]: job([run('give'), run('take')]),
  });
  const lineage = await lineageOf({ ...folder('east'), ...folder('west') });
  expect(tableEdges(lineage)).toEqual(['shop.east -> dw.east', 'shop.west -> dw.west']);
});
