import { expect, test } from 'vitest';
import { dialectNamed } from '../dialects/dialects';
import { scanAll } from './Scanner';
import { tokenValue } from './tokenValue';

function scan(dialect, text) {
  const { lexical } = dialectNamed(dialect);
  return scanAll(text, lexical).map((token) => `${token.kind} ${token.word || tokenValue(text, token, lexical)}`);
}

test.each([
  ['hive', '"it\\"s" `a``b`', ['string it"s', 'quoted a`b']],
  ['hive', '7d_count 10L 1.5e3 t.1d', ['word 7D_COUNT', 'number 10L', 'number 1.5e3', 'word T', 'symbol .', 'word 1D']],
  ['hive', 'ods_${env}_v2.${hivevar:t}', ['word ODS_${ENV}_V2', 'symbol .', 'word ${HIVEVAR:T}']],
  ['hive', '\ufeff订单，\u3000金额\u200b）', ['word 订单', 'symbol ,', 'word 金额', 'symbol )']],
  ['hive', 'struct<a:int>', ['word STRUCT', 'symbol <', 'word A', 'symbol :', 'word INT', 'symbol >']],
  ['postgresql', `'c:\\' "Ab""c" E'a\\nb'`, ['string c:\\', 'quoted Ab"c', 'string a\nb']],
  ['postgresql', "$f$ it's $$ $f$ $1", ["string  it's $$ ", 'variable $1']],
  ['postgresql', 'a /* x /* y */ z */ ::b', ['word A', 'symbol ::', 'word B']],
  ['postgresql', '/* reads /data/*.csv */ a', ['word A']],
  ['postgresql', '1..5', ['number 1', 'symbol ..', 'number 5']],
  ['mysql', 'a # note\r@b := @@c', ['word A', 'variable @b', 'symbol :=', 'variable @@c']],
  ['mysql', 'END$$', ['word END', 'symbol $', 'symbol $']],
  ['tsql', "[a]]b] #tmp N'x''y'", ['quoted a]b', 'word #TMP', "string x'y"]],
  ['oracle', "q'[it's]' = :new", ["string it's", 'symbol =', 'variable :new']],
  ['bigquery', `'''a'b''' r'\\d'`, ["string a'b", 'string \\d']],
  ['snowflake', 'a // note\nb', ['word A', 'word B']],
  ['ansi', "a 'b", ['word A', "unclosed '", 'word B']],
  ['ansi', 'a /* b', ['word A', 'unclosed /*', 'word B']],
])('%s: %s', (dialect, text, expected) => {
  expect(scan(dialect, text)).toEqual(expected);
});
