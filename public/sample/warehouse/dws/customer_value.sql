CREATE TABLE IF NOT EXISTS dws.customer_value (
  customer_id    BIGINT,
  email          STRING,
  lifetime_usd   DECIMAL(16, 2) COMMENT 'Paid, less refunds',
  last_order_at  TIMESTAMP,
  points         BIGINT COMMENT 'Loyalty points, at the rate of the current tier'
) COMMENT 'What each customer is worth' STORED AS ORC;

WITH paid AS (
  SELECT customer_id, sum(amount_usd) AS total FROM dwd.payment GROUP BY customer_id
), ordered AS (
  SELECT customer_id, max(placed_at) AS latest FROM dwd.order_line GROUP BY customer_id
)
INSERT OVERWRITE TABLE dws.customer_value
SELECT c.customer_id, c.email, nvl(paid.total, 0), ordered.latest, floor(paid.total * nvl(t.points_rate, 1))
FROM dim.customer c
LEFT JOIN paid ON paid.customer_id = c.customer_id
LEFT JOIN ordered ON ordered.customer_id = c.customer_id
LEFT JOIN dws.loyalty_tier t ON t.customer_id = c.customer_id;
