import { describe, expect, test } from 'vitest';
import { columnEdges, lineageOf, problems, tableEdges, typedEdges } from '../../../../testing/lineageOf';

const START = `import pandas as pd
from pyspark.sql import Window, functions as F
from delta.tables import DeltaTable
s, u = spark.table("s"), spark.read.table("u")
p = pd.read_sql("select a, b from s", con)
`;
const schema = { s: ['a', 'b'], u: ['a', 'c'] };
const run = (code, options = { schema }) => lineageOf({ 'job.py': START + code }, options);

describe('PySpark DataFrames', () => {
  test.each([
    ['s.select("a", (F.col("b") + 1).alias("x"))', ['s.a -> t.a IDENTITY', 's.b -> t.x TRANSFORMATION']],
    [
      's.withColumn("x", s.a).withColumn("a", F.upper("b")).drop("b")',
      ['s.a -> t.x IDENTITY', 's.b -> t.a TRANSFORMATION'],
    ],
    ['s.withColumnRenamed("a", "x").where("x > 1").select("x")', ['s.a -> t FILTER', 's.a -> t.x IDENTITY']],
    ['s.selectExpr("a + b as x")', ['s.a -> t.x TRANSFORMATION', 's.b -> t.x TRANSFORMATION']],
    ['s.select(F.concat_ws("b", "a").alias("x"), F.lit("a").alias("y"))', ['s.a -> t.x TRANSFORMATION']],
    [
      's.select(F.when(s.a > 1, s.b).otherwise("a").alias("x"))',
      ['s.a -> t.x CONDITIONAL', 's.b -> t.x TRANSFORMATION'],
    ],
    ['s.select(F.sum("a").over(Window.partitionBy("b")).alias("x"))', ['s.a -> t.x AGGREGATION', 's.b -> t.x WINDOW']],
    [
      's.groupBy("a").agg(F.countDistinct("b").alias("x"), F.count("*").alias("n"))',
      ['s.a -> t GROUP_BY', 's.a -> t.a IDENTITY', 's.b -> t.x AGGREGATION'],
    ],
    [
      's.join(u, s.b == u.a).filter(u.c > 0).select(u.a)',
      ['s.b -> t JOIN', 'u.a -> t JOIN', 'u.a -> t.a IDENTITY', 'u.c -> t FILTER'],
    ],
    [
      's.join(u, "a", "left").drop("b")',
      ['s.a -> t JOIN', 's.a -> t.a IDENTITY', 'u.a -> t JOIN', 'u.c -> t.c IDENTITY'],
    ],
    [
      's.alias("l").join(s.alias("r"), F.col("l.a") == F.col("r.b")).select("r.a")',
      ['s.a -> t JOIN', 's.a -> t.a IDENTITY', 's.b -> t JOIN'],
    ],
    ['s.select("b").join(u, s.b == u.c, "left_anti")', ['s.b -> t JOIN', 's.b -> t.b IDENTITY', 'u.c -> t JOIN']],
    ['s.select("b").union(u.select("c")).distinct()', ['s.b -> t.b IDENTITY', 'u.c -> t.b IDENTITY']],
    ['s.select(F.udf(lambda v: v)("b").alias("x")).toDF("y")', ['s.b -> t.y TRANSFORMATION']],
    [
      's.transform(lambda d: d.select([F.col(c) for c in ["a"]])).orderBy(F.desc("a"))',
      ['s.a -> t SORT', 's.a -> t.a IDENTITY'],
    ],
  ])('%s', async (frame, edges) => {
    const lineage = await run(`${frame}.write.mode("overwrite").saveAsTable("t")`);
    expect([typedEdges(lineage), problems(lineage)]).toEqual([edges, []]);
  });

  test('tells the sides of a join apart where no columns are known', async () => {
    const code = 's.join(u, s.k == u.k).withColumn("x", s.a * 2).select("x", u.c).write.saveAsTable("t")';
    expect(columnEdges(await run(code, {}))).toEqual(['s.a -> t.x', 'u.c -> t.c']);
  });

  test('keeps the place of a replaced column for insertInto', async () => {
    const code = 's.withColumn("a", F.lit(1)).withColumn("z", s.a).write.insertInto("t")';
    expect(columnEdges(await run(code, { schema: { ...schema, t: ['x', 'y', 'w'] } }))).toEqual([
      's.a -> t.w',
      's.b -> t.y',
    ]);
  });

  test.each([
    ['s.write.format("delta").save("/lake/t/")', ['s -> /lake/t']],
    ['s.writeTo("c.t").using("iceberg").createOrReplace()', ['s -> c.t']],
    ['spark.read.option("header", True).csv("/in.csv").write.jdbc("jdbc:mysql://h/shop", "t")', ['/in.csv -> shop.t']],
    [
      'spark.read.format("jdbc").options(url="jdbc:mysql://h/shop", dbtable="(select a from o) q").load().write.saveAsTable("t")',
      ['shop.o -> t'],
    ],
    [
      'spark.readStream.format("kafka").option("subscribe", "k").load().writeStream.foreachBatch(lambda d, i: d.write.saveAsTable("t")).start()',
      ['kafka:k -> t'],
    ],
    ['s.createOrReplaceTempView("v")\nspark.sql("insert into t select a from v")', ['s -> v', 'v -> t']],
  ])('%s', async (code, edges) => {
    expect(tableEdges(await run(code))).toEqual(edges);
  });

  test('builds a MERGE from a DeltaTable', async () => {
    const code = `DeltaTable.forName(spark, "u").alias("t").merge(s.alias("n"), "t.a = n.a").whenMatchedUpdate(set={"c": "n.b"}).whenNotMatchedInsert(values={"a": F.col("n.a")}).execute()`;
    expect(columnEdges(await run(code))).toEqual(['s.a -> u.a', 's.b -> u.c']);
  });

  test('passes columns through an unknown method at lower confidence', async () => {
    const lineage = await run('s.select("a").cleanse().write.saveAsTable("t")');
    expect(lineage.columnEdges.map(({ confidence, reason }) => [confidence, reason.code])).toEqual([
      [0.6, 'through-unknown-method'],
    ]);
    expect(problems(lineage)).toEqual(['job.py:6 unknown-frame-method']);
  });

  test('makes no dataset of a frame, and still lists what is only read', async () => {
    const { datasets, jobs } = await run('s.show()');
    expect(datasets.map(({ id }) => id)).toEqual(['s', 'u']);
    expect(jobs.find(({ kind }) => kind === 'script').reads).toEqual(['s', 'u']);
  });

  test('reads a chain of 400 methods', async () => {
    const chain = Array.from({ length: 400 }, (_, index) => `.withColumn("c${index}", F.col("a"))`).join('');
    expect(columnEdges(await run(`s${chain}.write.saveAsTable("t")`))).toHaveLength(402);
  });

  test('stays small when a column or a frame doubles in a loop', async () => {
    const code =
      'c = F.col("a")\nfor i in range(100):\n  c = c + c\n  s = s.withColumn("b", s.b + s.b)\n  s = s.union(s)\ns.select(c.alias("x"), "b").write.saveAsTable("t")';
    expect(columnEdges(await run(code))).toEqual(['s.a -> t.x', 's.b -> t.b']);
  });
});

describe('pandas DataFrames', () => {
  test.each([
    [
      'p["x"] = p["a"].str.upper() + p.b\ndel p["a"]\np.drop(columns=["b"], inplace=True)',
      ['s.a -> t.x', 's.b -> t.x'],
    ],
    ['p = p[p.a > 1][["b"]].rename(columns={"b": "x"}).dropna()', ['s.b -> t.x']],
    ['p = p.groupby("a", as_index=False).agg(x=("b", "sum"))', ['s.a -> t.a', 's.b -> t.x']],
    ['p = p.groupby("a")["b"].sum().reset_index(name="x")', ['s.a -> t.a', 's.b -> t.x']],
    ['p = p.merge(pd.read_sql_table("u", con), on="a", how="left")[["c"]]', ['u.c -> t.c']],
    ['p = pd.concat([p, pd.read_sql("select c as b from u", con)])[["b"]]', ['s.b -> t.b', 'u.c -> t.b']],
    ['p = p.assign(x=p.apply(lambda r: r["b"] * 2, axis=1))[["x"]]', ['s.b -> t.x']],
    ['p.columns = ["x", "y"]', ['s.a -> t.x', 's.b -> t.y']],
  ])('%s', async (code, edges) => {
    const lineage = await run(`${code}\np.to_sql("t", con)`);
    expect([columnEdges(lineage), problems(lineage)]).toEqual([edges, []]);
  });
});
