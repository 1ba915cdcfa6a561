CREATE TABLE IF NOT EXISTS dws.sales_daily (
  region   STRING,
  orders   BIGINT,
  revenue  DECIMAL(16, 2) COMMENT 'Net of discounts, before refunds',
  margin   DECIMAL(16, 2)
) COMMENT 'Sales by region and day'
PARTITIONED BY (dt STRING) STORED AS ORC;

INSERT OVERWRITE TABLE dws.sales_daily PARTITION (dt = '${dt}')
SELECT
  c.region,
  count(DISTINCT l.order_id),
  sum(l.net_usd),
  sum(l.net_usd - l.cost_usd)
FROM dwd.order_line l
JOIN dim.customer c ON c.customer_id = l.customer_id
WHERE l.dt = '${dt}'
GROUP BY c.region;
