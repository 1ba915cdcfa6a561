import { expect, test } from 'vitest';
import { fileTree } from './fileTree';

const files = [
  { path: 'src/main/sql/a.sql', dialect: 'hive', errors: 1 },
  { path: 'src/main/sql/pg/b.sql', dialect: 'postgresql', errors: 2 },
  { path: 'top.sql', dialect: 'hive', errors: 0 },
];
const outline = (toggled) => fileTree(files, toggled).map(({ depth, name }) => '  '.repeat(depth) + name);

test('a chain of folders shares one row, which sums up its files', () => {
  expect(outline([])).toEqual(['src/main/sql', '  a.sql', '  pg', '    b.sql', 'top.sql']);
  expect(fileTree(files, [])[0]).toMatchObject({ files: 2, errors: 3, dialect: 'hive, postgresql' });
});

test('a closed folder hides all that is under it', () => {
  expect(outline(['src/main/sql'])).toEqual(['src/main/sql', 'top.sql']);
});
