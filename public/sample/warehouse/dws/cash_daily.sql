CREATE TABLE IF NOT EXISTS dws.cash_daily (
  method    STRING,
  taken     DECIMAL(16, 2),
  refunded  DECIMAL(16, 2)
) COMMENT 'Cash by payment method and day'
PARTITIONED BY (dt STRING) STORED AS ORC;

INSERT OVERWRITE TABLE dws.cash_daily PARTITION (dt = '${dt}')
SELECT method, sum(greatest(amount_usd, 0)), sum(greatest(-amount_usd, 0))
FROM dwd.payment
WHERE dt = '${dt}'
GROUP BY method;
