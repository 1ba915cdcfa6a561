CREATE TABLE IF NOT EXISTS dws.product_sales (
  product_id  BIGINT,
  units_30d   BIGINT,
  sales_30d   DECIMAL(16, 2)
) COMMENT 'The last 30 days, by product' STORED AS ORC;

INSERT OVERWRITE TABLE dws.product_sales
SELECT product_id, sum(quantity), sum(net_usd)
FROM dwd.order_line
WHERE dt > date_sub('${dt}', 30)
GROUP BY product_id;
