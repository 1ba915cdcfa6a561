import { expect, test } from 'vitest';
import { exported } from '../../testing/exported';
import { diamonds, sketch } from '../../testing/sketch';

const node = (name, ...children) => ({ name, children });
const tree = async (edges, options) => JSON.parse(await exported(sketch(edges), 'tree', options));

test("a table's tree goes upstream, or downstream if asked", async () => {
  const edges = ['users -> detail', 'orders -> detail', 'detail -> summary', 'summary -> report'];
  expect(await tree(edges, { table: 'summary' })).toEqual(
    node('summary', node('detail', node('orders'), node('users'))),
  );
  expect(await tree(edges, { table: 'summary', direction: 'downstream' })).toEqual(node('summary', node('report')));
});

test('a cycle is marked and cut, and a self-loop is none', async () => {
  expect(await tree(['a -> b', 'b -> a', 'b -> b'], { table: 'a' })).toEqual(
    node('a', node('b', { name: 'a', cycle: true, children: [] })),
  );
});

test('a project is a list of trees that leaves no table out', async () => {
  const forest = await tree(['a -> b', 'alone', 'x -> y', 'y -> x']);
  expect(forest.map(({ name }) => name)).toEqual(['alone', 'b', 'x']);
});

test('stacked diamonds grow by a constant each', async () => {
  const lines = (await exported(sketch(diamonds(60)), 'text', { table: 'd60' })).trim().split('\n');
  expect(lines).toHaveLength(4 * 60 + 1);
});

test('the text tree says where a table was already shown', async () => {
  expect(await exported(sketch([...diamonds(1), 'raw -> d0', 'd1 -> raw']), 'text', { table: 'd1' })).toBe(`d1
├── l0
│   └── d0
│       └── raw
│           └── d1 (cycle)
└── r0
    └── d0 (see above)
`);
});
