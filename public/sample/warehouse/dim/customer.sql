CREATE TABLE IF NOT EXISTS dim.customer (
  customer_id  BIGINT,
  full_name    STRING,
  email        STRING COMMENT 'Personal data: trimmed and in lower case',
  phone        STRING COMMENT 'Personal data',
  age_band     STRING,
  region       STRING,
  country      STRING,
  joined_on    DATE
) COMMENT 'One row for each customer' STORED AS ORC;

INSERT OVERWRITE TABLE dim.customer
SELECT
  c.id,
  c.full_name,
  lower(trim(c.email)),
  c.phone,
  concat(floor(months_between(current_date, c.birth_date) / 120) * 10, 's'),
  r.name,
  r.country,
  to_date(c.created_at)
FROM ods.customers c
LEFT JOIN ods.regions r ON r.id = c.region_id
WHERE c.dt = '${dt}';
