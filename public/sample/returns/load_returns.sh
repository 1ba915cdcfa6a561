#!/bin/bash
# Copies a day's returns from the shop's database into the warehouse.
day=${1:-$(date -d yesterday +%F)}

sqoop import \
  --connect jdbc:mysql://db.example.com:3306/shop \
  --username etl --password-file /user/etl/.password \
  --query "SELECT order_no, sku, reason, qty FROM returns WHERE DATE(created_at) = '$day' AND \$CONDITIONS" \
  --target-dir /warehouse/ods/returns/dt=$day \
  --num-mappers 1

hive -e "
CREATE EXTERNAL TABLE IF NOT EXISTS ods.returns (order_id BIGINT, product_id BIGINT, reason STRING, quantity INT)
COMMENT 'Goods sent back' PARTITIONED BY (dt STRING) LOCATION '/warehouse/ods/returns';
ALTER TABLE ods.returns ADD IF NOT EXISTS PARTITION (dt = '$day');
"
