CREATE TABLE IF NOT EXISTS dwd.payment (
  payment_id   BIGINT,
  order_id     BIGINT,
  customer_id  BIGINT,
  method       STRING,
  amount_usd   DECIMAL(14, 2) COMMENT 'Negative for a refund',
  paid_at      TIMESTAMP
) COMMENT 'Money in and out, in dollars'
PARTITIONED BY (dt STRING) STORED AS ORC;

-- The provider sends some payments twice.
CREATE TEMPORARY TABLE latest_payments AS
SELECT id, order_id, method, amount, kind, paid_at
FROM (
  SELECT p.*, row_number() OVER (PARTITION BY id ORDER BY paid_at DESC) AS nth
  FROM ods.payments p
  WHERE dt = '${dt}'
) ranked
WHERE nth = 1;

INSERT OVERWRITE TABLE dwd.payment PARTITION (dt = '${dt}')
SELECT
  p.id,
  p.order_id,
  o.customer_id,
  p.method,
  CASE WHEN p.kind = 'refund' THEN -p.amount ELSE p.amount END * fx.usd_rate,
  p.paid_at
FROM latest_payments p
JOIN ods.orders o ON o.id = p.order_id
JOIN ods.fx_rates fx ON fx.currency = o.currency AND fx.dt = o.dt;
