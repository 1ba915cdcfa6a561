import { describe, expect, test } from 'vitest';
import { scheduleReport } from './scheduleReport';

const job = (id, fields) => ({ id, file: 'f', line: 1, span: [0, 0], reads: [], writes: [], confidence: 1, ...fields });

/** Each task's reads and writes go to a statement inside it. */
function workflow(name, tasks) {
  return [
    job(name, { kind: 'workflow', name }),
    ...Object.entries(tasks).flatMap(([id, { reads = [], writes = [], ...rest }]) => [
      job(id, { kind: 'task', name: id, parent: name, ...rest }),
      job(`${id}#1`, { kind: 'insert', parent: id, reads, writes }),
    ]),
  ];
}

function report(jobs, rest = {}) {
  const { missing, unjustified } = scheduleReport({ jobs, datasets: [], tableEdges: [], ...rest });
  return [
    ...missing.map((m) => `${m.task.name} misses ${m.writer.name} for ${m.datasets}${m.reversed ? ', reversed' : ''}`),
    ...unjustified.map((u) => `${u.task.name} needlessly after ${u.waitsFor.name} [${u.instead.map((t) => t.name)}]`),
  ];
}

describe('the schedule against the SQL', () => {
  test.each([
    ['a reader that does not wait', { a: { writes: ['x', 'y'] }, b: { reads: ['y', 'x'] } }, ['b misses a for x,y']],
    [
      'nothing where the wait is indirect',
      {
        a: { writes: ['x'] },
        b: { reads: ['x'], writes: ['y'], after: ['a'] },
        c: { reads: ['x', 'y'], after: ['b'] },
      },
      [],
    ],
    [
      'a reader that runs before its writer',
      { a: { reads: ['x'] }, b: { writes: ['x'], after: ['a'] } },
      ['a misses b for x, reversed'],
    ],
    [
      'nothing for a rewrite that follows the reader',
      { a: { writes: ['x'] }, b: { reads: ['x'], after: ['a'] }, c: { writes: ['x'], after: ['b'] } },
      [],
    ],
    [
      'a second writer that races',
      { a: { writes: ['x'] }, b: { writes: ['x'] }, c: { reads: ['x'], after: ['a'] } },
      ['c misses b for x'],
    ],
    [
      'a dependency without data, and what must take its place',
      { a: { writes: ['x'] }, b: { reads: ['x'], writes: ['y'], after: ['a'] }, c: { reads: ['x'], after: ['b'] } },
      ['c needlessly after b [a]'],
    ],
    ['nothing about a task whose work is unknown', { jar: {}, b: { writes: ['y'], after: ['jar'] } }, []],
    [
      'what stands behind a gate',
      {
        a: { writes: ['x'] },
        gate: { kind: 'gate', after: ['a'] },
        b: { reads: ['x'], after: ['gate'] },
        c: { reads: ['z'], after: ['gate'] },
      },
      ['c needlessly after gate []'],
    ],
    [
      'nothing, and ends, where dependencies form a cycle',
      { a: { reads: ['y'], writes: ['x'], after: ['b'] }, b: { reads: ['x'], writes: ['y'], after: ['a'] } },
      [],
    ],
  ])('reports %s', (_title, tasks, expected) => {
    expect(report(workflow('night', tasks))).toEqual(expected);
  });

  test('follows dependencies on other workflows and into sub-workflows', () => {
    const jobs = [
      ...workflow('ods', { load: { writes: ['x'] } }),
      ...workflow('dwd', { clean: { reads: ['x'], writes: ['y'] } }),
      ...workflow('main', {
        wait: { kind: 'gate', after: ['ods'] },
        sub: { calls: ['dwd'], after: ['wait'] },
        sum: { reads: ['y'], after: ['sub'] },
      }),
      ...workflow('adhoc', { peek: { reads: ['y'] } }),
    ];
    expect(report(jobs)).toEqual(['peek misses clean for y']);
  });

  test('sees through views and procedures', () => {
    const jobs = [
      ...workflow('night', { a: { calls: ['fill'] }, b: { reads: ['v'] } }),
      job('fill', { kind: 'procedure', name: 'fill', writes: ['x'] }),
    ];
    const view = { datasets: [{ id: 'v', kind: 'view' }], tableEdges: [{ from: 'x', to: 'v' }] };
    expect(report(jobs, view)).toEqual(['b misses a for x']);
  });

  test('walks a chain of 10,000 tasks', () => {
    const step = (i) => [`t${i}`, { reads: [`d${i - 1}`], writes: [`d${i}`], after: [`t${i - 1}`] }];
    expect(report(workflow('long', Object.fromEntries(Array.from({ length: 10_000 }, (_, i) => step(i)))))).toEqual([]);
  });
});
