import fc from 'fast-check';
import { expect, test } from 'vitest';
import { verbatim } from '../model/mappedText';
import { mutantsOf } from '../testing/mutantsOf';
import { readSql } from './readSql';

const SCRIPTS = [
  'SET hivevar:db=raw;\nADD JAR /a/*.jar;\nINSERT OVERWRITE TABLE ${db}.t PARTITION (d = \'${day}\')\nSELECT a, "b" FROM s LATERAL VIEW explode(c) e AS b;\nsource next.hql;',
  "\\set db raw\nCOPY s (a) FROM stdin;\n1\tit's\n\\.\nWITH c AS (SELECT a::int FROM :db.s) INSERT INTO t SELECT * FROM c;\n\\copy t TO 'out.csv'",
  ':setvar Db raw\nSELECT [a], CASE WHEN b = 1 THEN 2 END AS c INTO #t FROM [$(Db)].s\nIF @n > 0 UPDATE t SET a = 1 FROM #t\nGO\n',
  "/*!50001 CREATE VIEW `v` AS select `a` from `s` */;\nINSERT INTO s VALUES (1, 'x\\'y'), (2, NULL);\nDELIMITER $$\nCREATE PROCEDURE p() BEGIN DELETE FROM s; END$$",
  "DEFINE db = raw\nPROMPT it's time\nMERGE INTO t USING &db..s ON (t.a = s.a) WHEN MATCHED THEN UPDATE SET b = q'[x]'\n/\n@next 1",
  '说明：先建表\n{% if full %}INSERT INTO t （a） SELECT a FROM {{ db }}.s{% else %}SELECT 1{% endif %}；',
];
const SPLINTERS = [
  ...'\'"`()[];\\/$&@:#\n\r',
  '/*',
  '*/',
  '--',
  '${',
  '{{',
  '{%',
  '$$',
  '\nGO\n',
  ' SELECT ',
  ' END ',
  '\uD800',
];

function offsetsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) =>
    key === 'span' || key === 'offset' ? (part ?? []) : offsetsIn(part),
  );
}

test('a damaged script is read to its end, with every position inside it', { timeout: 120_000 }, async () => {
  const property = fc.asyncProperty(mutantsOf(SCRIPTS, SPLINTERS), async (text) => {
    const reading = await readSql(verbatim(text), { dialect: 'auto', variables: { day: '2025-03-01' } });
    expect(offsetsIn(reading).filter((offset) => !(offset >= 0 && offset <= text.length))).toEqual([]);
  });
  await fc.assert(property, { seed: 4, numRuns: 1000 });
});
