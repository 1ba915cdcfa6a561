CREATE VIEW ads.conversion COMMENT 'Share of visits that end in a checkout' AS
SELECT dt AS day, channel, sessions, round(checkouts / sessions, 4) AS conversion_rate
FROM dws.traffic_daily;

CREATE VIEW ads.region_ranking COMMENT 'Regions by revenue, this month' AS
SELECT region, sum(revenue) AS revenue
FROM dws.sales_daily
WHERE dt >= trunc(current_date, 'MM')
GROUP BY region;

CREATE VIEW ads.churn_risk COMMENT 'Good customers who have gone quiet' AS
SELECT customer_id, email, lifetime_usd, datediff(current_date, last_order_at) AS days_quiet
FROM dws.customer_value
WHERE lifetime_usd > 500 AND last_order_at < date_sub(current_date, 90);
