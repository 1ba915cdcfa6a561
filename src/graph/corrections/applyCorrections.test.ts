import { describe, expect, test } from 'vitest';
import { exported } from '../../testing/exported';
import { columnEdges, lineageOf, tableEdges } from '../../testing/lineageOf';
import { at, sketch } from '../../testing/sketch';
import { readLineage } from '../documents/readLineage';
import { LineageGraph } from '../LineageGraph';
import { anchorOf } from './anchorOf';
import { applyCorrections } from './applyCorrections';
import { reviewQueue } from './reviewQueue';
import { withoutCorrections } from './withoutCorrections';

const graph = sketch([
  'a:x -> b:x 0.5',
  'a:f -> b FILTER 0.5',
  'b:x -> c:y AGGREGATION 0.8',
  'old_c:y -> d:y',
  'b:x -> e:z CONDITIONAL',
]);
const anchor = (text) => anchorOf(graph, at(text));
const edge = (kind, from, to) => ({ kind, from: anchor(from), to: anchor(to) });
const written = (kind, on, text, follows) => ({ kind, on: anchor(on), text, follows });
const corrected = (...corrections) => applyCorrections(graph.lineage, corrections).lineage;

describe('corrections', () => {
  test('take a confirmed edge out of the review queue', () => {
    const queue = (lineage) => reviewQueue(new LineageGraph(lineage)).map(({ from, confidence }) => [from, confidence]);
    expect(
      queue(corrected(edge('confirm', 'a', 'b'), edge('confirm', 'a:f', 'b'), edge('reject', 'b:x', 'c:y'))),
    ).toEqual([
      [at('a:x'), 0.5],
      [at('b'), 0.8],
    ]);
  });

  test('reject the column edges of a rejected table edge', () => {
    const lineage = corrected(edge('reject', 'a', 'b'));
    expect(tableEdges(lineage)).not.toContain('a -> b');
    expect(lineage.columnEdges.filter(({ from }) => from.dataset === 'a')).toEqual([]);
    expect(lineage.jobs[0]).toMatchObject({ reads: [], writes: ['b'] });
  });

  test('give an added column edge a table edge and a job', () => {
    const after = new LineageGraph(corrected(edge('add', 'c:y', 'd:y')));
    const [added] = after.tableEdges('c', 'downstream');
    expect(added).toMatchObject({ to: 'd', review: 'added' });
    expect(after.job(added.job)).toMatchObject({ kind: 'manual', reads: ['c'], writes: ['d'] });
    expect(columnEdges(after.lineage)).toContain('c.y -> d.y');
  });

  test('let the later of two verdicts hold', () => {
    expect(tableEdges(corrected(edge('reject', 'a', 'b'), edge('add', 'a', 'b')))).toContain('a -> b');
    expect(tableEdges(corrected(edge('add', 'a', 'd'), edge('reject', 'a', 'd')))).not.toContain('a -> d');
  });

  test('merge two names, even both ways round, and apply to the old name still', () => {
    const lineage = corrected(
      edge('merge', 'old_c', 'c'),
      edge('merge', 'c', 'old_c'),
      written('owner', 'old_c', 'Finance'),
    );
    expect(columnEdges(lineage)).toContain('c.y -> d.y');
    expect(lineage.datasets.filter(({ id }) => id.endsWith('c'))).toMatchObject([{ id: 'c', owner: 'Finance' }]);
  });

  test('merge names in runs too, until they are undone', () => {
    const original = {
      ...graph.lineage,
      runs: [{ reads: ['old_c'], writes: [{ dataset: 'old_c', overwrite: true }] }],
    };
    const { lineage } = applyCorrections(original, [edge('merge', 'old_c', 'c')]);
    expect(lineage.runs).toEqual([{ reads: ['c'], writes: [{ dataset: 'c', overwrite: true }] }]);
    expect(withoutCorrections(lineage)).toEqual(original);
  });

  test('let a tag follow direct edges alone', () => {
    const { datasets } = corrected(written('tag', 'a:x', 'PII', true), written('tag', 'old_c:y', 'stays'));
    const tagged = datasets.flatMap(({ id, columns }) =>
      columns.flatMap(({ name, tags, inheritedTags }) =>
        tags || inheritedTags ? `${id}.${name} ${tags}/${inheritedTags}` : [],
      ),
    );
    expect(tagged).toEqual(['a.x PII/undefined', 'b.x undefined/PII', 'c.y undefined/PII', 'old_c.y stays/undefined']);
  });

  test('are kept and reported where their subject has gone', () => {
    const gone = [
      written('note', 'gone', 'x'),
      written('note', 'a:gone', 'x'),
      edge('reject', 'a', 'd'),
      edge('merge', 'gone', 'a'),
    ];
    const { lineage, orphans } = applyCorrections(graph.lineage, [written('note', 'a', 'x'), ...gone]);
    expect(orphans).toEqual(gone);
    expect(lineage.corrections).toHaveLength(5);
  });

  test('can be undone in a document that was exported and reopened', async () => {
    const untouched = structuredClone(graph.lineage);
    const all = [
      edge('reject', 'a', 'b'),
      edge('add', 'a:x', 'd:y'),
      edge('merge', 'c', 'old_c'),
      written('tag', 'b:x', 'PII', true),
    ];
    const reopened = readLineage(await exported(new LineageGraph(corrected(...all)), 'json'));
    expect(withoutCorrections(reopened)).toEqual(untouched);
    expect(applyCorrections(reopened, reopened.corrections)).toEqual({ lineage: reopened, orphans: [] });
    expect(graph.lineage).toEqual(untouched);
  });

  test('follow a temp to a moved and reformatted script, and not to its namesake', async () => {
    const script = (table) => `CREATE TEMPORARY TABLE tmp AS SELECT id FROM ${table};`;
    const before = new LineageGraph(await lineageOf({ 'a.sql': script('one'), 'b.sql': script('two') }));
    const note = { kind: 'note', on: anchorOf(before, at('tmp@a.sql')), text: 'mine' };
    const after = await lineageOf({ 'a.sql': script('two'), 'moved.sql': `-- moved\n${script('one').toLowerCase()}` });
    const { datasets } = applyCorrections(after, [note]).lineage;
    expect(datasets.filter((each) => each.note).map(({ id }) => id)).toEqual(['tmp@moved.sql']);
  });
});
