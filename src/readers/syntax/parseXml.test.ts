import { expect, test } from 'vitest';
import { originOf, verbatim } from '../../model/mappedText';
import { parseXml } from './parseXml';

const read = (text) => parseXml(verbatim(text));

test('text and attributes are unescaped, and point into the file', () => {
  const text = '<a><b N ="x&#xD;&#10;&quot;kilns" E=""/><c>1 &lt; 2<![CDATA[ &lt; 3]]></c></a>';
  const { root, findings } = read(text);
  const value = root.get('a', 'b').mappedAttribute('N');
  expect(value.text).toBe('x\r\n"kilns');
  expect(text.slice(...originOf(value, 4, 9))).toBe('kilns');
  expect(root.get('a', 'b').attribute('E')).toBe('');
  expect(root.get('a', 'c').text).toBe('1 < 2 &lt; 3');
  expect(text.slice(...root.get('a', 'c').span)).toMatch(/^<c>.*<\/c>$/);
  expect(findings).toEqual([]);
});

test('declared entities are never expanded', () => {
  const { root } = read('<!DOCTYPE a [<!ENTITY x "boom"><!ENTITY y SYSTEM "other.txt">]><a>&x;&y;</a>');
  expect(root.get('a').text).toBe('&x;&y;');
});

test.each(['<a><b>1</b><b>2</b><c', '<a><b>1<i></b><b>2</b></a>', '<a><b>1</b></i><b>2</b></a>'])(
  '%s is reported, and the rest is kept',
  (text) => {
    const { root, findings } = read(text);
    expect(root.all('a', 'b').map((b) => b.text)).toEqual(['1', '2']);
    expect(findings).toMatchObject([{ code: 'malformed-file' }]);
  },
);
