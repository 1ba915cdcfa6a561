/** Three layers, a filter, a guess, and a table that has nothing to do with the rest. */
export const SHOP = {
  'ddl/raw.sql': `CREATE TABLE raw.orders (id INT, price INT, quantity INT, status STRING) COMMENT '订单明细';
CREATE TABLE raw.notes (body STRING);`,
  'load/sales.sql': `CREATE TABLE mart.sales AS
SELECT id, price * quantity AS amount
FROM raw.orders
WHERE status = 'paid';`,
  'load/report.sql': 'CREATE TABLE app.report AS SELECT sum(amount) AS total FROM mart.sales;',
  'load/copy.sql': 'CREATE TABLE app.copy AS SELECT total FROM report;',
};

/** One table that `consumers` others read, each of which feeds one more. Too large to open whole. */
export function hub(consumers: number): Record<string, string> {
  const loads = Array.from(
    { length: consumers },
    (_, n) => `CREATE TABLE mid.t${n} AS SELECT id FROM core.hub;\nCREATE TABLE top.t${n} AS SELECT id FROM mid.t${n};`,
  );
  const columns = Array.from({ length: 30 }, (_, n) => `id AS wide_${n}`);
  return {
    'hub.sql': `CREATE TABLE core.hub AS SELECT id, ${columns.join(', ')} FROM raw.source;`,
    'loads.sql': loads.join('\n'),
  };
}
