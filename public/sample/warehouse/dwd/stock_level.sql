CREATE TABLE IF NOT EXISTS dwd.stock_level (
  product_id  BIGINT,
  on_hand     INT,
  value_usd   DECIMAL(14, 2)
) COMMENT 'Stock over all depots'
PARTITIONED BY (dt STRING) STORED AS ORC;

INSERT OVERWRITE TABLE dwd.stock_level PARTITION (dt = '${dt}')
SELECT s.product_id, sum(s.on_hand), sum(s.on_hand * p.unit_cost)
FROM ods.stock_counts s
JOIN dim.product p ON p.product_id = s.product_id
WHERE s.dt = '${dt}'
GROUP BY s.product_id;
