CREATE TABLE IF NOT EXISTS dim.product (
  product_id  BIGINT,
  title       STRING,
  category    STRING,
  department  STRING,
  unit_cost   DECIMAL(12, 2)
) COMMENT 'Products on sale, with their category' STORED AS ORC;

INSERT OVERWRITE TABLE dim.product
SELECT p.id, p.title, shelf.name, coalesce(department.name, shelf.name), p.unit_cost
FROM ods.products p
JOIN ods.categories shelf ON shelf.id = p.category_id
LEFT JOIN ods.categories department ON department.id = shelf.parent_id
WHERE p.dt = '${dt}' AND p.is_active;
