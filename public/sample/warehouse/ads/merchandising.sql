CREATE TABLE ads.best_sellers COMMENT 'The top ten of each department' STORED AS ORC AS
SELECT department, title, sales_30d, place
FROM (
  SELECT p.department, p.title, s.sales_30d,
         rank() OVER (PARTITION BY p.department ORDER BY s.sales_30d DESC) AS place
  FROM dws.product_sales s
  JOIN dim.product p ON p.product_id = s.product_id
) ranked
WHERE place <= 10;

CREATE TABLE ads.restock_alert COMMENT 'Products with under two weeks of stock' STORED AS ORC AS
SELECT k.product_id, k.on_hand, round(k.on_hand / (s.units_30d / 30)) AS days_left
FROM dwd.stock_level k
JOIN dws.product_sales s ON s.product_id = k.product_id
WHERE k.dt = '${dt}' AND k.on_hand < s.units_30d / 2;
