CREATE TABLE IF NOT EXISTS dwd.order_line (
  order_id     BIGINT,
  customer_id  BIGINT,
  product_id   BIGINT,
  coupon_code  STRING,
  quantity     INT,
  net_usd      DECIMAL(14, 2) COMMENT 'After discount, in dollars',
  cost_usd     DECIMAL(14, 2),
  placed_at    TIMESTAMP
) COMMENT 'Sold lines, in dollars'
PARTITIONED BY (dt STRING) STORED AS ORC;

INSERT OVERWRITE TABLE dwd.order_line PARTITION (dt = '${dt}')
SELECT
  o.id,
  o.customer_id,
  i.product_id,
  o.coupon_code,
  i.quantity,
  (i.quantity * i.unit_price - nvl(i.discount, 0)) * fx.usd_rate AS net_usd,
  i.quantity * p.unit_cost AS cost_usd,
  o.placed_at
FROM ods.orders o
JOIN ods.order_items i ON i.order_id = o.id
JOIN ods.fx_rates fx ON fx.currency = o.currency AND fx.dt = o.dt
LEFT JOIN dim.product p ON p.product_id = i.product_id
WHERE o.dt = '${dt}' AND o.status <> 'cancelled';
