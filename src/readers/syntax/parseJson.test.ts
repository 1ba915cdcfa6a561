import { expect, test } from 'vitest';
import { originOf, verbatim } from '../../model/mappedText';
import { parseJson } from './parseJson';

const read = (text) => parseJson(verbatim(text));

test.each([
  ['escapes', String.raw`{"a": "x\n\u4e2d\"\/"}`, 'x\n中"/'],
  ['a raw line break', '{"a": "x\n\ty"}', 'x\n\ty'],
  ['single quotes', `{'a': 'say "x"'}`, 'say "x"'],
  ['comments and a trailing comma', `{ // it's\n "a": /* " */ "//x", }`, '//x'],
  ['an unquoted variable', '{"a": ${n}, "b": $m}', '${n}'],
  ['a number', '{"a": 7100000000000000001}', '7100000000000000001'],
])('reads %s', (_, text, value) => {
  const { root, findings } = read(text);
  expect([root.get('a').text, findings]).toEqual([value, []]);
});

test('an absent value reads as empty, and a single one as a list', () => {
  const { root } = read('{"a": "x", "b": null, "__proto__": ["y"]}');
  expect(root.get('b', 'c', 'constructor').list).toEqual([]);
  expect(root.any('b', 'a').list.map((node) => node.text)).toEqual(['x']);
  expect(root.get('__proto__').list.map((node) => node.text)).toEqual(['y']);
});

test('a string inside JSON inside a string points into the file', () => {
  const text = JSON.stringify({ inner: JSON.stringify({ sql: 'select\n"a"\nfrom berths' }) });
  const sql = parseJson(read(text).root.get('inner').mapped).root.get('sql').mapped;
  expect(text.slice(...originOf(sql, sql.text.indexOf('berths'), sql.text.length))).toBe('berths');
});

test('a syntax error is reported, and the rest is kept', () => {
  const { root, findings } = read('{"a": "x" "b": "y"}');
  expect(findings).toEqual([{ code: 'malformed-file', params: { format: 'JSON' }, offset: 10 }]);
  expect(root.get('b').text).toBe('y');
});

test('endless nesting is refused', () => {
  expect(read('['.repeat(100_000)).findings).toMatchObject([{ code: 'nested-too-deep' }]);
});
