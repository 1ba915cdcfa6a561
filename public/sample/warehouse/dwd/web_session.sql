CREATE TABLE IF NOT EXISTS dwd.web_session (
  session_id   STRING,
  customer_id  BIGINT,
  channel      STRING COMMENT 'Where the visit came from',
  views        INT,
  checked_out  INT,
  started_at   TIMESTAMP
) COMMENT 'One row for each visit'
PARTITIONED BY (dt STRING) STORED AS ORC;

INSERT OVERWRITE TABLE dwd.web_session PARTITION (dt = '${dt}')
SELECT
  session_id,
  max(customer_id),
  max(get_json_object(payload, '$.utm_source')),
  count(event),
  max(if(event = 'checkout', 1, 0)),
  min(happened_at)
FROM ods.web_events
WHERE dt = '${dt}'
GROUP BY session_id;
