-- PostgreSQL. The finance team reads the warehouse through foreign tables.
CREATE TABLE finance.budget (
  month       date PRIMARY KEY,
  target_usd  numeric(16, 2) NOT NULL
);
COMMENT ON TABLE finance.budget IS 'Revenue targets, entered by hand';

CREATE MATERIALIZED VIEW finance.month_end AS
SELECT
  b.month,
  sum(r.net_revenue) AS actual_usd,
  (sum(r.net_revenue) / b.target_usd)::numeric(5, 2) AS share_of_target
FROM revenue_report r
JOIN finance.budget b ON b.month = date_trunc('month', r.day::date)
GROUP BY b.month, b.target_usd;
COMMENT ON MATERIALIZED VIEW finance.month_end IS 'Revenue against target';
