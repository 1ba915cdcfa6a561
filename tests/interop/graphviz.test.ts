import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { AWKWARD_NAMES, awkwardGraph } from '../../src/testing/awkwardNames';
import { exported } from '../../src/testing/exported';

async function drawn(options) {
  const input = await exported(awkwardGraph(), 'dot', options);
  const { objects, edges } = JSON.parse(execFileSync('dot', ['-Tjson'], { input }).toString());
  return { texts: objects.map((node) => node._ldraw_.flatMap(({ text }) => text ?? [])), edges };
}

test('Graphviz draws every name as it is, and every edge', async () => {
  const { texts, edges } = await drawn({});
  expect(texts.map((lines) => lines.join('\n'))).toEqual(AWKWARD_NAMES);
  expect(edges.map(({ tail, head }) => [tail, head])).toEqual(AWKWARD_NAMES.slice(1).map((_, n) => [n, n + 1]));
});

test('Graphviz draws columns, and joins them by their ports', async () => {
  const { texts, edges } = await drawn({ columns: true });
  expect(texts).toEqual(AWKWARD_NAMES.map((name) => name.replace('\n', ' ')).map((name) => [name, name]));
  expect(edges.map(({ tailport, headport }) => tailport + headport)).toEqual(AWKWARD_NAMES.slice(1).map(() => 'c0c0'));
});
