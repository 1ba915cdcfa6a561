CREATE TABLE IF NOT EXISTS dws.traffic_daily (
  channel    STRING,
  sessions   BIGINT,
  checkouts  BIGINT
) COMMENT 'Visits by channel and day'
PARTITIONED BY (dt STRING) STORED AS ORC;

INSERT OVERWRITE TABLE dws.traffic_daily PARTITION (dt = '${dt}')
SELECT nvl(channel, 'direct'), count(session_id), sum(checked_out)
FROM dwd.web_session
WHERE dt = '${dt}'
GROUP BY nvl(channel, 'direct');
