-- Points set the tier, and yesterday's tier sets the rate at which points are earned.
CREATE TABLE IF NOT EXISTS dws.loyalty_tier (
  customer_id  BIGINT,
  tier         STRING,
  points_rate  DECIMAL(4, 2)
) COMMENT 'Loyalty tiers 会员等级' STORED AS ORC;

INSERT OVERWRITE TABLE dws.loyalty_tier
SELECT
  customer_id,
  CASE WHEN points >= 5000 THEN 'gold' WHEN points >= 1000 THEN 'silver' ELSE 'member' END,
  least(2, 1 + points / 10000)
FROM dws.customer_value;
