import { expect, test } from 'vitest';
import { ignoredBy } from '../../graph/documents/ignoredBy';
import { withSettingsFile } from './withSettingsFile';

const note = (text) => ({ kind: 'note', on: { dataset: 't' }, text });

test('a dropped file wins where the two disagree, and no correction is lost or doubled', () => {
  const own = { dialect: 'hive', variables: { a: '1', b: '1' }, corrections: [note('mine'), note('shared')] };
  const dropped = { dialect: 'spark', variables: { b: '2' }, corrections: [note('shared'), note('theirs')] };
  expect(withSettingsFile(own, dropped, '')).toMatchObject({
    dialect: 'spark',
    variables: { a: '1', b: '2' },
    corrections: [note('mine'), note('shared'), note('theirs')],
  });
});

test('a later folder’s dialects and patterns apply to that folder alone', () => {
  const dropped = { dialect: 'oracle', dialects: { pg: 'postgresql' }, ignore: ['*.bak', '/old', '!keep.bak'] };
  const { dialect, dialects, ignore } = withSettingsFile({ dialect: 'hive' }, dropped, 'etl/');
  expect([dialect, dialects]).toEqual(['hive', { etl: 'oracle', 'etl/pg': 'postgresql' }]);
  const paths = ['a.bak', 'old/a.sql', 'etl/x/a.bak', 'etl/keep.bak', 'etl/old/a.sql', 'etl/x/old/a.sql'];
  expect(paths.filter(ignoredBy(ignore))).toEqual(['etl/x/a.bak', 'etl/old/a.sql']);
});
