import { expect, test } from 'vitest';
import { sketch } from '../../testing/sketch';
import { DEFAULT_SWITCHES } from './exploration';
import { explore } from './explore';

function view(graph, { select, switches = {}, shown = [], open = [], move = { kind: 'focus' } }) {
  const [dataset, column = null] = select?.split(':') ?? [];
  const exploration = {
    shown,
    focus: '',
    selection: select && { kind: 'place', place: { dataset, column } },
    switches: { ...DEFAULT_SWITCHES, ...switches },
    open: new Map(open.map((id) => [id, { filter: '', limit: 12 }])),
  };
  const { scene, marks } = explore(graph, exploration, move);
  const end = ({ card, row }) => (row ? `${card}:${row}` : card);
  return {
    card: (id) => scene.cards.find((card) => card.id === id),
    tables: scene.cards.map(({ id }) => id).sort(),
    wires: scene.wires.map(({ from, to }) => `${end(from)} -> ${end(to)}`).sort(),
    marked: (mark) => scene.cards.flatMap(({ id }) => (marks.marked.get(id) === mark ? id : [])).sort(),
  };
}

const chain = (length) => Array.from({ length }, (_, n) => `t${n} -> t${n + 1}`);

test('a table’s siblings are neither upstream nor downstream of it', () => {
  const { marked } = view(sketch(['a -> b', 'b -> c', 'a -> sibling']), { select: 'b', move: { kind: 'start' } });
  expect([marked('upstream'), marked('selected'), marked('downstream')]).toEqual([['a'], ['b'], ['c']]);
});

test('depth and direction limit what is drawn, and each side counts what is not', () => {
  const { tables, card } = view(sketch(chain(6)), { select: 't3', switches: { hops: 2, direction: 'upstream' } });
  expect(tables).toEqual(['t1', 't2', 't3']);
  expect(card('t3').sides).toEqual({ upstream: { shown: 1, total: 1 }, downstream: { shown: 0, total: 1 } });
});

test('a chain of 10,000 tables opens on a neighbourhood', () => {
  expect(view(sketch(chain(10_000)), { move: { kind: 'start' } }).tables.length).toBeLessThan(30);
});

test('a hub with 5,000 consumers shows a page of them', () => {
  const graph = sketch(Array.from({ length: 5000 }, (_, n) => `hub:id -> t${n}:id`));
  for (const select of ['hub', 'hub:id']) {
    expect(view(graph, { select }).card('hub').sides.downstream).toEqual({ shown: 20, total: 5000 });
  }
});

test('collapsing a side takes away what hung from it, and nothing else', () => {
  const graph = sketch(['far -> near', 'near -> t', 't -> next', 'other -> next', 'island']);
  const { tables } = view(graph, { shown: 'all', move: { kind: 'collapse', table: 't', direction: 'upstream' } });
  expect(tables).toEqual(['island', 'next', 'other', 't']);
});

test('columns are joined only where both cards are open', () => {
  const graph = sketch(['a:x -> b:x', 'b:x -> c:x']);
  expect(view(graph, { open: ['a', 'b'], move: { kind: 'start' } }).wires).toEqual(['a:x -> b:x', 'b -> c']);
});

test('a column with a direct source leaves its conditions out, and one without shows them', () => {
  const graph = sketch(['a:value -> t:mixed', 'b:flag -> t:mixed CONDITIONAL', 'b:flag -> t:score CONDITIONAL']);
  expect(view(graph, { select: 't:mixed' }).wires).toEqual(['a:value -> t:mixed']);
  expect(view(graph, { select: 't:score' }).wires).toEqual(['b:flag -> t:score']);
});

test('a column that is only filtered on leads to the tables whose rows it chooses', () => {
  const graph = sketch(['a:status -> b FILTER', 'a:id -> b:id', 'b:id -> c:id']);
  expect(view(graph, { select: 'a:status' }).marked('downstream')).toEqual(['b', 'c']);
});
