import { describe, expect, test } from 'vitest';
import { columnEdges, lineageOf, problems, tableEdges } from '../../testing/lineageOf';

const copy = (from, to) => `insert into ${to} select a from ${from}`;
const edgesOf = async (code, others = {}) => tableEdges(await lineageOf({ 'job.py': code, ...others }));

describe('strings in Python', () => {
  const load = `spark.sql(f"${copy('s', '{t}')}")`;
  test.each([
    [`spark.sql("${copy('s', '{}.{name}')}".format("dw", name="t"))`, ['dw.t']],
    [`spark.sql("${copy('s', '%s.%s')}" % ("dw", "t"))`, ['dw.t']],
    [`spark.sql("${copy('s', '%(t)s')}" % {"t": "t"})`, ['t']],
    [`q = "insert into " + "t"\nq += " select a " \\\n  "from s"\nspark.sql(q)`, ['t']],
    [`spark.sql("\\n".join(["insert into t", "select " + ", ".join(c for c in ("a", "b")), "from s"]))`, ['t']],
    [`t = "x"\nspark.sql("${copy('s', '{t}')}".format(**locals()))`, ['x']],
    [`from string import Template\nspark.sql(Template("${copy('s', '$t')}").substitute(t="x"))`, ['x']],
    [`spark.sql("${copy('s', '@T')}".replace("@T", "x".upper()))`, ['x']],
    [
      `import textwrap\nfor q in textwrap.dedent("""${copy('s', 'a')};${copy('s', 'b')};""").split(";"):\n  if q.strip(): spark.sql(q)`,
      ['a', 'b'],
    ],
    [`for k, v in {"a": 1, "b": 2}.items():\n  t = f"{k}{v}"\n  ${load}`, ['a1', 'b2']],
    [`for t in ["a", "b", "c"]:\n  if t == "b":\n    continue\n  ${load}`, ['a', 'c']],
    [`t = "a" if full else "b"\n${load}`, ['a', 'b']],
    [`DEBUG = False\nt = "a"\nif DEBUG:\n  t = "b"\n${load}`, ['a', 'b']],
    [`def f(t, suffix=None):\n  if suffix:\n    t += suffix\n  ${load}\nf("a")\nf(suffix="x", t="b")`, ['a', 'bx']],
    [`def each():\n  for n in ("a", "b"):\n    yield 1, n\nfor _, t in each():\n  ${load}`, ['a', 'b']],
    [`from collections import namedtuple\n_, t = namedtuple("J", "n, to")(1, to="a")\n${load}`, ['a']],
    [`def f(t):\n  ${load}`, ['${t}']],
    [`def main():\n  f("a")\ndef f(t):\n  ${load}`, ['a']],
    [`import os\nt = os.getenv("T", "a")\n${load}`, ['a']],
    [`import os\nt = os.environ["TARGET"]\n${load}`, ['${target}']],
    [
      `import argparse\np = argparse.ArgumentParser()\np.add_argument("--to-db", default="dw")\nargs = p.parse_args()\nt = args.to_db + ".t"\n${load}`,
      ['dw.t'],
    ],
    [`try:\n  t = "a"\n  ${load}\nexcept Exception:\n  t = "b"\n  ${load}`, ['a', 'b']],
    [`def f():\n  with (\n    x() as a,  # one\n    y() as b,\n  ):\n    t = "a"\n    ${load}\nf()`, ['a']],
    [`if x:\r\n\u00a0\u00a0t = "a"\r\n  ${load}`, ['a']],
    [`print "a", 1\nt = "a"\n${load}`, ['a']],
    [
      `class Job:\n  db = "dw"\n  def __init__(self, name):\n    self.name = name\n  @property\n  def target(self):\n    return f"{self.db}.{self.name}"\n  def run(self):\n    t = self.target\n    ${load}\nclass Daily(Job):\n  def __init__(self):\n    super().__init__("day")\nDaily().run()`,
      ['dw.day'],
    ],
    [`class Job:\n  def __init__(self):\n    self.t = "a"\n  def run(self):\n    t = self.t\n    ${load}`, ['a']],
    [
      `@dataclass\nclass C:\n  db: str\n  name: str = "t"\nc = C("dw")\nspark.sql("${copy('s', '{c.db}.{c.name}')}".format(c=c))`,
      ['dw.t'],
    ],
  ])('%s', async (code, targets) => {
    const lineage = await lineageOf({ 'job.py': code });
    expect([tableEdges(lineage), problems(lineage)]).toEqual([targets.map((target) => `s -> ${target}`), []]);
  });

  test('takes no docstring, comment or message for SQL', async () => {
    const sql = copy('s', 't');
    expect(
      await edgesOf(`"""${sql}"""\n# spark.sql("${sql}")\nq = "${sql}"\nprint(q)\nlogger.info(q)\nnotify(q)`),
    ).toEqual([]);
  });

  test('reports a combination of branches that does not parse as an error only if none does', async () => {
    const code = (start) => `q = "${start} s"\nif x:\n  q += " where b = 1"\nif y:\n  q += " and c = 1"\nspark.sql(q)`;
    const codes = async (start) => (await lineageOf({ 'job.py': code(start) })).problems.map((each) => each.code);
    expect(await codes('insert into t select a from')).toEqual([]);
    expect(await codes('insert into t select a b c from')).toContain('syntax-error');
  });

  test('says where a statement is written that nothing runs', async () => {
    const code = `RUN = "${copy('s', 't')}"\nIDLE = "${copy('u', 'v')}"\nspark.sql(RUN)`;
    expect(problems(await lineageOf({ 'job.py': code }))).toEqual(['job.py:2 sql-never-run']);
  });
});

describe('ways to run SQL from Python', () => {
  const sql = copy('s', 't');
  test.each([
    [
      `import pymysql\npymysql.connect(host="h", db="shop").cursor().execute("${sql} where b = %s", (1,))`,
      'shop.s -> shop.t',
    ],
    [`import psycopg2\npsycopg2.connect(dbname="dw").cursor().execute("${sql} where b like 'x%%'")`, 's -> t'],
    [
      `from sqlalchemy import text\nwith engine.begin() as c:\n  c.execute(text("${sql} where b = :b"), {"b": 1})`,
      's -> t',
    ],
    [
      `from psycopg2 import sql\ncur.execute(sql.SQL("${copy('s', '{}')}").format(sql.Identifier("dw", "t")))`,
      's -> dw.t',
    ],
    [
      `from airflow.providers.postgres.hooks.postgres import PostgresHook\nPostgresHook("dw").run(["${sql}"])`,
      's -> t',
    ],
    [`from google.cloud import bigquery\nbigquery.Client().query("${sql}").result()`, 's -> t'],
    [`spark.sql("use dw")\nspark.sql("${sql}")`, 'dw.s -> dw.t'],
    [`import os\nos.system('hive -e "%s"' % "${sql}")`, 's -> t'],
    [`import subprocess\nsubprocess.run(["beeline", "-u", url, "-e", "${sql}"], check=True)`, 's -> t'],
    [`from common import run_query\nrun_query("${sql}")`, 's -> t'],
  ])('%s', async (code, edge) => {
    const lineage = await lineageOf({ 'job.py': code });
    expect([tableEdges(lineage), problems(lineage)]).toEqual([[edge], []]);
  });

  test.each([
    ['dst.executemany("insert into t (x, y) values (%s, %s)", src.fetchall())', ['s.a -> t.x', 's.b -> t.y']],
    [
      'for a, b in src.fetchall():\n  dst.execute("insert into t (x, y, z) values (%s, 1, %s)", (b, a))',
      ['s.a -> t.z', 's.b -> t.x'],
    ],
  ])('follows fetched rows: %s', async (code, edges) => {
    expect(
      columnEdges(
        await lineageOf({ 'job.py': `src_cur.execute("select a, b from s")\n${code.replaceAll('dst', 'cur')}` }),
      ),
    ).toEqual(edges);
  });
});

describe('Python across files', () => {
  const helper = `def load(spark, t):\n  spark.sql(f"${copy('s', '{t}')}")`;
  test.each([
    ['from lib.a import load\nload(spark, "t")', { 'lib/a.py': helper }],
    ['import lib.a as x\nx.load(spark, "t")', { 'src/lib/a.py': helper }],
    [
      'from lib import *\ndef main():\n  load(spark, "t")',
      { 'lib/__init__.py': 'from .a import load', 'lib/a.py': helper },
    ],
    ['spark.sql(open("sql/q.sql").read().format(to="t"))', { 'sql/q.sql': copy('s', '{to}') }],
    [
      'from pathlib import Path\nspark.sql((Path(__file__).parent / "q.sql").read_text().replace("@to", "t"))',
      { 'q.sql': copy('s', '@to') },
    ],
    [
      `import yaml\n${helper}\nfor j in yaml.safe_load(open("c.yml"))["jobs"]:\n  load(spark, j["to"])`,
      { 'c.yml': 'jobs:\n- to: t' },
    ],
    [
      `import configparser\n${helper}\nc = configparser.ConfigParser()\nc.read("c.ini")\nload(spark, c.get("a", "TO"))`,
      { 'c.ini': '[a]\nTO = t' },
    ],
  ])('%s', async (code, others) => {
    expect(await edgesOf(code, others)).toEqual(['s -> t']);
  });

  test('runs a main block for its own file only', async () => {
    const { jobs } = await lineageOf({
      'a.py': `T = "t"\nif __name__ == "__main__":\n  spark.sql("${copy('s', 't')}")`,
      'b.py': 'from a import T\nx = T',
    });
    expect(jobs.filter(({ kind }) => kind === 'insert')).toHaveLength(1);
  });
});

describe('notebooks', () => {
  const notebook = (...sources) =>
    JSON.stringify(
      {
        nbformat: 4,
        cells: [
          { cell_type: 'markdown', source: [copy('no', 'no')] },
          ...sources.map((text) => ({ cell_type: 'code', source: text.split(/(?<=\n)/) })),
        ],
      },
      null,
      1,
    );

  test('reads the code, SQL and shell of Jupyter cells', async () => {
    const text = notebook(
      '%pip install x\nt = "a"',
      `%%sql\n${copy('s', '{t}')}`,
      `!hive -e "${copy('s', 'b')}"`,
      `%sql ${copy('s', 'c')}\nspark.sql("${copy('s', 'd')}")`,
    );
    const lineage = await lineageOf({ 'n.ipynb': text });
    expect([tableEdges(lineage), problems(lineage)]).toEqual([['s -> a', 's -> b', 's -> c', 's -> d'], []]);
    expect(text.slice(...lineage.jobs.find(({ writes }) => writes.includes('d') && writes.length === 1).span)).toBe(
      copy('s', 'd'),
    );
  });

  test('reads Databricks sources, with their widgets and %run', async () => {
    const source = (...cells) => `# Databricks notebook source\n${cells.join('\n\n# COMMAND ----------\n\n')}\n`;
    const main = source(
      '# MAGIC %run ./setup',
      `# DBTITLE 1,Load\n# MAGIC %sql\n# MAGIC ${copy('v', '${db}.t')}`,
      `# MAGIC %md\n# MAGIC ${copy('no', 'no')}`,
    );
    const setup = source('dbutils.widgets.text("db", "dw")', 'spark.table("s").createOrReplaceTempView("v")');
    expect(await edgesOf(main.replaceAll('\n', '\r\n'), { 'setup.py': setup })).toEqual(['s -> v', 'v -> dw.t']);
  });

  test('reads Zeppelin paragraphs', async () => {
    const text = JSON.stringify({ paragraphs: [{ text: `%spark.sql ${copy('s', 't')}` }] });
    expect(tableEdges(await lineageOf({ 'note.json': text }))).toEqual(['s -> t']);
  });
});
