import { describe, expect, test } from 'vitest';
import { columnEdges, lineageOf, problems, tableEdges } from '../testing/lineageOf';

const A = 'INSERT INTO a SELECT x FROM s';
const B = 'INSERT INTO b SELECT x FROM a';
const BOTH = ['a -> b', 's -> a'];

async function outcome(sql, options?) {
  const lineage = await lineageOf(sql, options);
  return { tables: tableEdges(lineage), problems: problems(lineage).map((line) => line.replace('test.sql:', '')) };
}

describe('statements are split', () => {
  test.each([
    ['at semicolons, with none at the end', `;${A};;\n${B}`],
    ['at full-width semicolons', `${A}；${B}；`],
    ['at GO', `${A}\nGO\n${B}\ngo 2\n`],
    ['at a lone slash', `${A}\n/\n${B};\n/\n`],
    ['at a DELIMITER that touches a word', `DELIMITER $\n${A}$\nDELIMITER ;\n${B};`],
    ['at a DELIMITER that looks like a comment', `DELIMITER //\n${A} //\n${B}//\nDELIMITER ;`],
    ['at a DELIMITER of two bars', `delimiter ||\n${A}||${B}||`],
    ["at psql's and mysql's send commands", `${A} \\g\n${B}\\G`],
    ['at a new line where a semicolon is missing', `USE default\nSET x=1\nDROP TABLE IF EXISTS old\n${A}\n${B}`],
    ['after a CTE with no semicolon', `${A}\n\nWITH c AS (SELECT x FROM a)\nINSERT INTO b\nSELECT x FROM c`],
    ["at a notebook's cells", `-- Databricks notebook source\n${A}\n\n-- COMMAND ----------\n\n${B}`],
    ['anywhere in T-SQL', `SET NOCOUNT ON TRUNCATE TABLE a ${A} PRINT 'half' ${B}`],
    ['inside a statement set', `BEGIN STATEMENT SET;\n${A};\n${B};\nEND;`],
    ['inside an executed statement set', `EXECUTE STATEMENT SET\nBEGIN\n${A};\n${B};\nEND;`],
    ["after SQL*Plus's EXEC", `SET FEEDBACK OFF\n${A};\nEXEC dbms_stats.gather_table_stats('dw', 'a')\n${B};`],
    ['in a session copied from a terminal', `mysql> INSERT INTO a SELECT x\n    -> FROM s;\nmysql> ${B};`],
    ['inside a transaction', `BEGIN;\n${A};\nSAVEPOINT half;\n${B};\nCOMMIT;`],
    [
      'inside version comments',
      `/*!40101 SET NAMES utf8 */;\n/*!50001 /* note */ ${A} */; /* not this; */\n/*M!100100 ${B}*/;`,
    ],
  ])('%s', async (_, sql) => {
    expect(await outcome(sql)).toEqual({ tables: BOTH, problems: [] });
  });

  test.each([
    ['a division on three lines', 'INSERT INTO a SELECT x\n/\ny AS x FROM s'],
    ['a UNION BY NAME', 'INSERT INTO a SELECT x FROM s\nUNION ALL BY NAME\nSELECT x FROM s\nSET NOCOUNT ON'],
    ['a Chinese comment', 'INSERT INTO a SELECT x FROM s /* 说明：\n*/'],
    ['a column named go', 'INSERT INTO a SELECT x,\ngo\nFROM s'],
    ['a UNION in T-SQL', 'SET NOCOUNT ON INSERT INTO a SELECT x FROM s UNION ALL SELECT x FROM s'],
    ['a view with a CTE in T-SQL', 'CREATE VIEW a AS WITH c AS (SELECT x FROM s) SELECT x FROM c\nGO'],
    ['a CASE in T-SQL', 'SET NOCOUNT ON INSERT INTO a SELECT CASE WHEN x = 1 THEN 2 ELSE 3 END FROM s WITH (NOLOCK)'],
    ['paging in T-SQL', 'INSERT INTO a SELECT x FROM s ORDER BY x OFFSET 1 ROWS FETCH NEXT 2 ROWS ONLY\nGO'],
    [
      'a MERGE in T-SQL',
      'MERGE a USING s ON a.k = s.k WHEN MATCHED THEN UPDATE SET x = s.x WHEN NOT MATCHED THEN INSERT (x) VALUES (s.x);\nGO',
    ],
    ['a foreign key in T-SQL', `CREATE TABLE a (x int REFERENCES p ON DELETE SET NULL ON UPDATE CASCADE) ${A}\nGO`],
  ])('but not within %s', async (_, sql) => {
    expect(await outcome(sql)).toEqual({ tables: ['s -> a'], problems: [] });
  });
});

describe("a client's own commands are passed over", () => {
  test.each([
    ['psql', "\\timing\n\\echo it's; time\n\\connect shop"],
    [
      'SQL*Plus',
      "SET SERVEROUTPUT ON\nPROMPT it's time\nREM don't\nCOLUMN x FORMAT a9 -\n  HEADING 'X\nWHENEVER SQLERROR EXIT",
    ],
    ['sqlcmd', ':on error exit\n:connect db1\n!!dir'],
    ['Hive', "dfs -rm -r /tmp/a/*;\nADD JAR /lib/*.jar;\n!echo it's;\nSET mapred.job.name=Tom's load;\nset a.b=/x/*;"],
    ['mysql', "tee out.log\n# it's a note\nuse default"],
    ['a notebook', '```sql\n// a note\n%%sql'],
  ])('%s', async (_, commands) => {
    expect(await outcome(`${A};\n${commands}\n${B}; /* done */`)).toEqual({ tables: BOTH, problems: [] });
  });

  test('except for \\copy, which moves data', async () => {
    const sql = `\\copy s FROM 'in/s.csv' CSV HEADER\n${A};`;
    expect(await outcome(sql)).toEqual({ tables: ['in/s.csv -> s', 's -> a'], problems: [] });
  });

  test.each([
    '\\i part.sql',
    '\\ir ./part.sql',
    'source part.sql;',
    '@part',
    '@@part.sql',
    'START part.sql',
    ':r "part.sql"',
    '!run part.sql',
  ])('except for the include %s', async (include) => {
    const lineage = await lineageOf({
      'main.sql': `SET hivevar:to=a;\n${include}\n${B};`,
      'part.sql': A.replace(' a ', ' ${to} '),
    });
    expect([tableEdges(lineage), problems(lineage)]).toEqual([BOTH, []]);
  });
});

describe('statements with no lineage need not parse', () => {
  test.each([
    'GRANT SELECT, INSERT ON ALL THINGS TO somebody WITH RELISH',
    'ANALYZE TABLE a COMPUTE STATISTICS SOMEHOW',
    'CREATE UNIQUE BITMAP INDEX i ON a (x) ODD OPTION',
    'CREATE OR REPLACE FILE FORMAT f TYPE = CSV',
    'ALTER TABLE ONLY a ADD CONSTRAINT k PRIMARY KEY (x) ODD OPTION',
    "COMMENT ON EXTENSION e IS 'text'",
    "SELECT pg_catalog.setval('q', 1)",
  ])('%s', async (sql) => {
    expect(await outcome(`${A};\n${sql};\n${B}`)).toEqual({ tables: BOTH, problems: [] });
  });
});

describe("a dump's rows are skipped", () => {
  test('after COPY', async () => {
    const lineage = await lineageOf(`COPY s (x) FROM stdin;\nit's; $odd\nINSERT INTO z SELECT 1 FROM y;\n\\.\n${A};`);
    expect([tableEdges(lineage), lineage.problems, lineage.placeholders]).toEqual([['s -> a'], [], []]);
  });

  test('in one long INSERT, but for a row that reads a table', async () => {
    const rows = "(1, 'a;b', NULL, NOW()),".repeat(5000);
    const lineage = await lineageOf(
      `INSERT INTO a (x, y, z, t) VALUES ${rows} ((SELECT x FROM s), 1, 2, 3), ${rows} (1, 2, 3, 4)`,
    );
    expect(columnEdges(lineage)).toEqual(['s.x -> a.x']);
  });

  test('in a long INSERT that no semicolon ends', async () => {
    const sql = `SET NOCOUNT ON INSERT INTO s VALUES ${'(1, 2), '.repeat(100)} (1, 2) ${A}`;
    expect(await outcome(sql)).toEqual({ tables: ['s -> a'], problems: [] });
  });

  test('with whatever looks like a variable in them', async () => {
    const lineage = await lineageOf(
      "-- MySQL dump 10.13\nINSERT INTO mails VALUES ('Dear {{ name }}, ${sum} is due');",
    );
    expect([lineage.problems, lineage.placeholders]).toEqual([[], []]);
  });

  test('in many short ones, which are one job', async () => {
    const lineage = await lineageOf(`${"INSERT INTO s VALUES (1, 'a');\n".repeat(50)}${A}`);
    expect(lineage.jobs.map(({ writes }) => writes)).toEqual([['s'], ['a']]);
  });
});

describe('a broken statement costs only itself', () => {
  test.each([
    ['a quote that the next statement closes', "SELECT 'open FROM t;", 'never-closed'],
    ['a quote in a statement that is never parsed', "GRANT 'open TO me;", 'never-closed'],
    ['a backtick', 'SELECT `open FROM t;', 'never-closed'],
    ['a bracket', 'SELECT f((1, 2) FROM t;', 'never-closed'],
    ['a bracket and no semicolon', 'SELECT f((1, 2) FROM t', 'never-closed'],
    ['a bracket too many', 'SELECT 1) FROM t;', 'stray-bracket'],
    ['a comment', 'SELECT 1 /* open;', 'never-closed'],
    ['a comment before a statement', '/* open;', 'never-closed'],
    ['an early end', 'SELECT x FROM t WHERE x =;', 'unfinished-statement'],
    ['a clause on its own', 'WHERE x = 1;', 'syntax-error'],
  ])('%s', async (_, broken, code) => {
    const sql = `${A};\n${broken}\nINSERT INTO b SELECT \`x\` FROM a WHERE x <> 'none';`;
    expect(await outcome(sql)).toEqual({ tables: BOTH, problems: [`2 ${code}`] });
  });

  test.each([
    ['INSRT INTO dw.a\nSELECT x FROM s', ['s -> dw.a']],
    ['INSERT INTO a SELECT x y z, EXTRACT(day FROM d) FROM s, db.t JOIN u ON ?!', ['db.t -> a', 's -> a', 'u -> a']],
    ['WITH c AS (SELECT , FROM s) INSERT OVERWRITE TABLE a SELECT * FROM c', ['s -> a']],
    ['MERGE INTO a USING s ON WHEN', ['s -> a']],
    ["CREATE VIEW a AS SELECT 'open FROM s", ['s -> a']],
  ])('and gives up its tables at low confidence: %s', async (sql, tables) => {
    const lineage = await lineageOf(sql);
    expect(tableEdges(lineage)).toEqual(tables);
    expect(lineage.tableEdges[0]).toMatchObject({ confidence: 0.4, reason: { code: 'recovered-from-tokens' } });
    expect(lineage.problems.map(({ severity }) => severity)).toEqual(['error']);
  });

  test('and is first tried in other dialects, with their quotes', async () => {
    const sql = `INSERT INTO a SELECT TOP 1 [x] FROM [s];\nINSERT INTO b SELECT x FROM a WHERE x = 'it\\'s; fine';`;
    expect(await outcome(sql, { dialect: 'oracle' })).toEqual({ tables: BOTH, problems: [] });
  });
});

test.each([
  ['with an apostrophe', `${A};\nDon't run it yet.\n${B} WHERE x = 'y';`],
  ['that starts like a statement', `${A};\nCreate the second table now.\nUse this for the report\n${B};`],
  ['after a missing semicolon', `${A}\n说明：然后执行下面的语句：\n${B};`],
  ['that numbers a statement', `${A};\nStep 2: ${B};`],
  ['that is copied output', `${A};\n+---+\n| x |\n+---+\n1 row in set\n${B};`],
])('prose %s is passed over, with a warning', async (_, sql) => {
  expect(await outcome(sql)).toEqual({ tables: BOTH, problems: ['2 text-passed-over'] });
});

describe('a file whose name promises nothing', () => {
  test('is skipped if it is prose, and read if it holds SQL', async () => {
    const { files, problems } = await lineageOf({
      LICENSE: 'Select the parts from the list that you want.\nCreate a table of them, and update it.',
      'query.txt': `Run this first:\n${A}`,
    });
    expect(files.map(({ skipped }) => skipped?.code)).toEqual(['holds-no-sql', undefined]);
    expect(problems.map(({ severity }) => severity)).toEqual(['warning']);
  });
});
