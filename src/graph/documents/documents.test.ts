import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { lineageOf } from '../../testing/lineageOf';
import { sketch } from '../../testing/sketch';
import { applyCorrections } from '../corrections/applyCorrections';
import { ignoredBy } from './ignoredBy';
import { jsonSchemas } from './jsonSchemas';
import { readLineage } from './readLineage';
import { readSettings, writeSettings } from './settingsFile';
import { isLineageDocument } from './sniff';

const { lineage } = sketch(['a:x -> b:y']);
const published = (name) => JSON.parse(readFileSync(`schemas/${name}`, 'utf8'));

describe('a lineage document', () => {
  test('opens with a byte order mark, and keeps fields from a later release', () => {
    const later = { extra: [1], ...lineage };
    const text = `\ufeff${JSON.stringify(later)}`;
    expect(isLineageDocument(text)).toBe(true);
    expect(readLineage(text)).toEqual(later);
  });

  test.each([
    [JSON.stringify({ format: 'upriver', version: 2 }), /version 2.*Upgrade Upriver/],
    [JSON.stringify(lineage).slice(0, -9), /not valid JSON/],
    ['null', /does not say "format": "upriver"/],
    [JSON.stringify({ ...lineage, jobs: [{ id: 7 }] }), /at \/jobs\/0\/id: .*expected string/],
    [JSON.stringify({ ...lineage, datasets: [] }), /at \/tableEdges\/0: no dataset has the id "a"/],
  ])('is refused with the reason (%#)', (text, reason) => {
    expect(() => readLineage(text)).toThrow(reason);
  });

  test('meets the published schema', async () => {
    const analysed = await lineageOf('CREATE TABLE b AS SELECT sum(x) AS y FROM a WHERE f > 0; SELEC nonsense FROM;');
    const rejection = { kind: 'reject', from: { dataset: 'a', column: 'f' }, to: { dataset: 'b' } };
    const validate = new Ajv({ strict: false }).compile(published('lineage.schema.json'));
    validate(applyCorrections(analysed, [rejection]).lineage);
    expect(validate.errors).toBeNull();
    expect(validate({ ...analysed, tableEdges: [{ from: 'a' }] })).toBe(false);
  });
});

test.each([...jsonSchemas()])('schemas/%s is up to date (npm run schemas writes it)', (name, schema) => {
  expect(published(name)).toEqual(JSON.parse(JSON.stringify(schema)));
});

describe('a settings file', () => {
  test('is written in a fixed order, without what is empty, and read back', () => {
    const text = writeSettings({ variables: { db: '仓库' }, ignore: [], dialect: 'hive' });
    expect(Object.keys(JSON.parse(text))).toEqual(['format', 'version', 'dialect', 'variables']);
    expect(readSettings(text)).toEqual({ dialect: 'hive', variables: { db: '仓库' } });
  });

  test.each([
    [{ version: 9 }, /version 9/],
    [{ dialcet: 'hive' }, /dialcet/],
    [{ dialects: { 'a.sql': 'hvie' } }, /at \/dialects\/a.sql/],
    [{ corrections: [{ kind: 'note', on: {} }] }, /at \/corrections\/0\/on\/dataset/],
  ])('with %j is refused with the reason', (fields, reason) => {
    expect(() => readSettings(JSON.stringify({ format: 'upriver-settings', version: 1, ...fields }))).toThrow(reason);
  });

  test('ignores paths as git does', () => {
    const paths = ['old/a.sql', 'x/old/', 'x/a.bak.sql', 'x/keep.bak.sql', 'older.sql'];
    expect(paths.filter(ignoredBy(['old/', '*.bak.sql', '!keep.bak.sql']))).toEqual(paths.slice(0, 3));
  });
});
