-- Raw copies of the shop's database and of its outside feeds, one partition a day.
CREATE DATABASE IF NOT EXISTS ods;
USE ods;

CREATE EXTERNAL TABLE customers (
  id          BIGINT,
  full_name   STRING    COMMENT 'Name as typed at sign-up',
  email       STRING    COMMENT 'Personal data: sign-in address',
  phone       STRING    COMMENT 'Personal data: mobile number',
  birth_date  DATE,
  region_id   INT,
  created_at  TIMESTAMP
) COMMENT 'Shop accounts'
PARTITIONED BY (dt STRING)
LOCATION '/warehouse/ods/customers';

CREATE EXTERNAL TABLE orders (
  id           BIGINT,
  customer_id  BIGINT,
  status       STRING    COMMENT 'placed, paid, shipped or cancelled',
  currency     STRING,
  coupon_code  STRING,
  placed_at    TIMESTAMP
) COMMENT 'Order headers'
PARTITIONED BY (dt STRING)
LOCATION '/warehouse/ods/orders';

CREATE EXTERNAL TABLE order_items (
  order_id    BIGINT,
  product_id  BIGINT,
  quantity    INT,
  unit_price  DECIMAL(12, 2) COMMENT 'In the currency of the order',
  discount    DECIMAL(12, 2),
  gift_note   STRING
) COMMENT 'One row for each product in an order'
PARTITIONED BY (dt STRING)
LOCATION '/warehouse/ods/order_items';

CREATE EXTERNAL TABLE products (
  id           BIGINT,
  title        STRING,
  category_id  INT,
  unit_cost    DECIMAL(12, 2) COMMENT 'What we pay the supplier, in USD',
  is_active    BOOLEAN
) COMMENT 'The catalogue'
PARTITIONED BY (dt STRING)
LOCATION '/warehouse/ods/products';

CREATE EXTERNAL TABLE categories (
  id         INT,
  name       STRING,
  parent_id  INT
) COMMENT 'Departments and their shelves'
LOCATION '/warehouse/ods/categories';

CREATE EXTERNAL TABLE regions (
  id       INT,
  name     STRING,
  country  STRING
) COMMENT 'Sales regions 销售区域'
LOCATION '/warehouse/ods/regions';

CREATE EXTERNAL TABLE payments (
  id        BIGINT,
  order_id  BIGINT,
  method    STRING,
  amount    DECIMAL(12, 2),
  kind      STRING COMMENT 'charge or refund',
  paid_at   TIMESTAMP
) COMMENT 'Charges and refunds from the payment provider'
PARTITIONED BY (dt STRING)
LOCATION '/warehouse/ods/payments';

CREATE EXTERNAL TABLE fx_rates (
  currency  STRING,
  usd_rate  DECIMAL(12, 6) COMMENT 'Dollars for one unit'
) COMMENT 'Closing exchange rates'
PARTITIONED BY (dt STRING)
LOCATION '/warehouse/ods/fx_rates';

CREATE EXTERNAL TABLE web_events (
  session_id   STRING,
  customer_id  BIGINT,
  event        STRING COMMENT 'view, add_to_cart or checkout',
  payload      STRING COMMENT 'JSON',
  happened_at  TIMESTAMP
) COMMENT 'Clickstream from the storefront'
PARTITIONED BY (dt STRING)
LOCATION '/warehouse/ods/web_events';

CREATE EXTERNAL TABLE stock_counts (
  product_id  BIGINT,
  depot       STRING,
  on_hand     INT
) COMMENT 'Nightly stock count by depot'
PARTITIONED BY (dt STRING)
LOCATION '/warehouse/ods/stock_counts';

CREATE EXTERNAL TABLE survey_2019 (
  respondent  STRING,
  score       INT,
  remark      STRING
) COMMENT 'A one-off customer survey'
LOCATION '/warehouse/ods/survey_2019';
