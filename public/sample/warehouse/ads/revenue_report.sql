CREATE TABLE IF NOT EXISTS ads.revenue_report (
  day          STRING,
  orders       BIGINT,
  net_revenue  DECIMAL(16, 2) COMMENT 'Revenue less refunds',
  margin_pct   DECIMAL(5, 2)
) COMMENT 'The morning revenue report 营收日报' STORED AS ORC;

WITH sales AS (
  SELECT dt, sum(orders) AS orders, sum(revenue) AS revenue, sum(margin) AS margin
  FROM dws.sales_daily
  GROUP BY dt
), cash AS (
  SELECT dt, sum(refunded) AS refunded FROM dws.cash_daily GROUP BY dt
)
INSERT OVERWRITE TABLE ads.revenue_report
SELECT
  s.dt,
  s.orders,
  s.revenue - nvl(c.refunded, 0) AS net_revenue,
  round(100 * s.margin / s.revenue, 2) AS margin_pct
FROM sales s
LEFT JOIN cash c ON c.dt = s.dt;
