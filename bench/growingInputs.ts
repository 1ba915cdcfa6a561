/** Inputs that grow in one direction, most of them within one file, since that is where quadratic work hides. */
import * as datastage from '../src/testing/datastageFiles';
import * as informatica from '../src/testing/informaticaFiles';
import * as kettle from '../src/testing/kettleFiles';
import { generateHistory, openLineageLines } from '../src/testing/runHistories';

type Files = Record<string, string>;
type Input = [name: string, smallSize: number, make: (size: number) => Files];

const range = (size: number) => Array.from({ length: size }, (_, n) => n);
const lines = (size: number, make: (n: number) => string, between = '\n') => range(size).map(make).join(between);
const each = (size: number, make: (n: number) => [string, string]) => Object.fromEntries(range(size).map(make));
const sql = (make: (size: number) => string) => (size: number) => ({ 'a.sql': make(size) });
const python = (make: (size: number) => string) => (size: number) => ({ 'a.py': make(size) });
const copy = (n: number) => `INSERT INTO t${n + 1} SELECT a, b + ${n} AS b FROM t${n}`;
const procedure = (body: string, name = 'p') => `CREATE PROCEDURE ${name} AS BEGIN\n${body}\nEND\nGO\n`;
const view = (query: string) => `CREATE VIEW v AS ${query};`;

const PLAIN_SQL: Input[] = [
  ['statements in a file', 2000, sql((size) => lines(size, copy, ';\n'))],
  ['statements with no semicolons', 1000, sql((size) => lines(size, copy))],
  ['broken statements', 300, sql((size) => lines(size, (n) => `${copy(n)} WHERE = ${n};`))],
  [
    'unclosed comments',
    1000,
    sql((size) => `SELECT a::int FROM t;\n${lines(size, (n) => `/* in /d${n}/* */ ${copy(n)};`)}`),
  ],
  ['loads of one table', 2000, sql((size) => lines(size, (n) => `INSERT INTO t SELECT a FROM s${n};`))],
  [
    'definitions of one table',
    500,
    (size) =>
      each(size, (n) => [`${n}.sql`, `CREATE TABLE t AS SELECT a FROM s${n}; CREATE VIEW v${n} AS SELECT * FROM t`]),
  ],
  [
    'a table in every schema',
    500,
    sql((size) => lines(size, (n) => `CREATE TABLE s${n}.t (a INT); INSERT INTO u SELECT a FROM t;`)),
  ],
  [
    'ALTERs between reads',
    500,
    sql(
      (size) =>
        `CREATE TABLE t (a INT);\n${lines(size, (n) => `ALTER TABLE t ADD c${n} INT; CREATE VIEW v${n} AS SELECT c${n} FROM t;`)}`,
    ),
  ],
  ['temp tables', 1000, sql((size) => lines(size, (n) => `SELECT a INTO #t${n + 1} FROM #t${n};`))],
  [
    'text variables',
    1000,
    sql((size) => lines(size, (n) => `SET hivevar:v${n}=t${n}; INSERT INTO u SELECT a FROM \${v${n}};`)),
  ],
  [
    'columns',
    2000,
    sql((size) =>
      view(
        `SELECT ${lines(size, (n) => `c${n} + 1 AS d${n}`, ', ')} FROM t GROUP BY ${lines(size, (n) => `${n + 1}`, ', ')}`,
      ),
    ),
  ],
  [
    'CTEs',
    500,
    sql((size) =>
      view(
        `WITH c0 AS (SELECT a FROM t), ${lines(size, (n) => `c${n + 1} AS (SELECT a FROM c${n} WHERE a > ${n})`, ', ')} SELECT a FROM c${size}`,
      ),
    ),
  ],
  [
    'joins',
    200,
    sql((size) => view(`SELECT t0.a FROM t0 ${lines(size, (n) => `JOIN t${n + 1} ON t${n + 1}.a = t${n}.a`)}`)),
  ],
  ['UNION branches', 1000, sql((size) => view(lines(size, (n) => `SELECT a, b FROM t${n}`, ' UNION ALL ')))],
  [
    'CASE arms',
    3000,
    sql((size) => view(`SELECT CASE ${lines(size, (n) => `WHEN k = ${n} THEN c${n}`)} END AS a FROM t`)),
  ],
  [
    'rows of a dump',
    200_000,
    sql(
      (size) => `CREATE TABLE t (a INT, b TEXT);\n${lines(size, (n) => `INSERT INTO t VALUES (${n}, 'it''s a row');`)}`,
    ),
  ],
  [
    'included files',
    500,
    (size) => ({
      'all.sql': lines(size, (n) => `\\i parts/${n}.sql`),
      ...each(size, (n) => [`parts/${n}.sql`, copy(n)]),
    }),
  ],
  [
    'files of one name',
    300,
    (size) => each(size * 2, (n) => (n % 2 ? [`${n - 1}/load.sql`, copy(n)] : [`${n}/run.sql`, '\\ir load.sql'])),
  ],
  ['Jinja blocks', 500, sql((size) => lines(size, (n) => `{% if x${n % 3} %}${copy(n)};{% endif %}`))],
];

const PROCEDURES: Input[] = [
  ['procedures', 300, sql((size) => lines(size, (n) => procedure(`${copy(n)}; EXEC p${n >> 1};`, `p${n + 1}`)))],
  [
    'steps of a procedure',
    500,
    sql((size) =>
      procedure(
        lines(
          size,
          (n) => `DECLARE @v${n} INT; SELECT @v${n} = a FROM t${n}; IF @v${n} > 0 INSERT INTO u VALUES (@v${n});`,
        ),
      ),
    ),
  ],
  [
    'assignments to one variable',
    500,
    sql((size) =>
      procedure(`DECLARE @v INT;\n${lines(size, (n) => `SELECT @v = @v + a FROM t${n};`)}\nINSERT INTO u VALUES (@v);`),
    ),
  ],
  [
    'parts of dynamic SQL',
    500,
    sql((size) =>
      procedure(
        `DECLARE @s VARCHAR(MAX) = 'INSERT INTO u SELECT a';\n${lines(size, (n) => `SET @s = @s + ', c${n}';`)}\nEXEC (@s + ' FROM t');`,
      ),
    ),
  ],
];

const PROGRAMS: Input[] = [
  ['shell commands', 300, (size) => ({ 'a.sh': lines(size, (n) => `d=${n}; hive -e "${copy(n)} WHERE a = $d"`) })],
  [
    'shell scripts',
    200,
    (size) => ({
      'lib.sh': 'run() { hive -e "$1"; }',
      ...each(size, (n) => [`${n}.sh`, `. ./lib.sh\nrun "${copy(n)}"`]),
    }),
  ],
  ['Python statements', 300, python((size) => lines(size, (n) => `spark.sql(f"${copy(n)} WHERE a = {day}")`))],
  [
    'Python modules',
    200,
    (size) => ({
      'lib.py': 'def run(sql):\n  spark.sql(sql)',
      ...each(size, (n) => [`job${n}.py`, `from lib import run\nrun("${copy(n)}")`]),
    }),
  ],
  [
    'withColumn calls',
    200,
    python(
      (size) =>
        `df = spark.table("s")\n${lines(size, (n) => `df = df.withColumn("c${n}", df.a + ${n})`)}\ndf.write.saveAsTable("t")`,
    ),
  ],
  [
    'Airflow tasks',
    200,
    python(
      (size) =>
        `from airflow import DAG\nwith DAG("d") as dag:\n${lines(size, (n) => `  t${n + 1} = PostgresOperator(task_id="t${n}", sql="${copy(n)}")\n  t${n} >> t${n + 1}`)}`,
    ),
  ],
  [
    'dbt models',
    500,
    (size) => ({
      'dbt_project.yml': 'name: shop',
      'models/schema.yml': `models:\n${lines(size, (n) => `  - name: m${n}\n    columns: [{ name: a, description: A }]`)}`,
      ...each(size, (n) => [`models/m${n}.sql`, `select a from {{ ref('m${n + 1}') }}`]),
    }),
  ],
];

function dataxJob(n: number): string {
  const end = (name: string, table: string) => ({
    name,
    parameter: { column: ['a'], connection: [{ table: [table] }] },
  });
  return JSON.stringify({
    job: { content: [{ reader: end('mysqlreader', `t${n}`), writer: end('mysqlwriter', `t${n + 1}`) }] },
  });
}

function informaticaMapping(n: number): string[] {
  const { source, target, mapping, qualified, instance, connect } = informatica;
  const [from, to] = [`S${n}`, `T${n}`];
  return [
    source(from, 'A B'),
    target(to, 'A B'),
    mapping(`m${n}`, qualified(from, 'A B'), instance('TARGET', to), connect(`sq_${from}`, to, 'A B')),
  ];
}

function datastageJob(n: number) {
  const { records, table } = datastage;
  return ['Job', `j${n}`, records({ s: table(`S${n}`), t: table(`T${n}`) }, [['s', 't', 'rows', ['A', 'B']]])];
}

function kettleSteps(size: number): string {
  const calculation = (n: number) => ({ field_name: `x${n}`, calc_type: 'ADD', field_a: 'a', field_b: 'b' });
  const steps = range(size).map((n) => ({ name: `s${n}`, type: 'Calculator', calculation: calculation(n) }));
  return kettle.transformation([kettle.tableInput('select a, b from s'), ...steps, kettle.tableOutput()]);
}

function dolphinTasks(size: number): string {
  const task = (n: number) => ({
    code: n + 1,
    name: `t${n}`,
    taskType: 'SQL',
    taskParams: { type: 'HIVE', sql: copy(n) },
  });
  const processTaskRelationList = range(size).map((n) => ({ preTaskCode: n, postTaskCode: n + 1 }));
  return JSON.stringify([
    { processDefinition: { code: 0, name: 'f' }, processTaskRelationList, taskDefinitionList: range(size).map(task) },
  ]);
}

const seatunnelJob = (n: number) =>
  `source { Jdbc { url = "jdbc:mysql://h/db", query = "select a from t${n}" } }\nsink { Hive { table_name = "dw.t${n}" } }`;

const ETL: Input[] = [
  ['DataX jobs', 500, (size) => each(size, (n) => [`${n}.json`, dataxJob(n)])],
  ['SeaTunnel jobs', 500, (size) => each(size, (n) => [`${n}.conf`, seatunnelJob(n)])],
  [
    'Kettle files',
    200,
    (size) =>
      each(size, (n) => [
        `${n}.ktr`,
        kettle.transformation([kettle.tableInput(`select a from t${n}`), kettle.tableOutput(`t${n + 1}`)]),
      ]),
  ],
  ['Kettle steps', 100, (size) => ({ 'a.ktr': kettleSteps(size) })],
  [
    'PowerCenter mappings',
    300,
    (size) => ({ 'a.xml': informatica.powermart(...range(size).flatMap(informaticaMapping)) }),
  ],
  ['DataStage jobs', 300, (size) => ({ 'a.dsx': datastage.dsx(...range(size).map(datastageJob)) })],
  ['DolphinScheduler tasks', 300, (size) => ({ 'a.json': dolphinTasks(size) })],
  [
    'OpenLineage runs',
    2000,
    (size) => ({ 'a.jsonl': openLineageLines(generateHistory('chain', size / 10, 10)).join('\n') }),
  ],
  [
    'catalog rows',
    10_000,
    (size) => ({
      'columns.csv': `table_schema,table_name,column_name\n${lines(size, (n) => `dw,t${n >> 4},c${n}`)}`,
      'a.sql': view('SELECT * FROM dw.t0'),
    }),
  ],
];

export const GROWING_INPUTS = [...PLAIN_SQL, ...PROCEDURES, ...PROGRAMS, ...ETL];
