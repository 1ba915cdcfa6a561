CREATE TABLE IF NOT EXISTS marketing.mailing_list (
  recipient  STRING COMMENT 'Sent to the mail provider',
  greeting   STRING,
  campaign   STRING
) COMMENT 'Who gets which e-mail this week' STORED AS TEXTFILE;

INSERT OVERWRITE TABLE marketing.mailing_list
SELECT r.email, concat('Dear ', c.full_name), 'win-back'
FROM ads.churn_risk r
JOIN dim.customer c ON c.customer_id = r.customer_id;

CREATE TABLE marketing.ad_audience COMMENT 'Hashed addresses for ad platforms' STORED AS TEXTFILE AS
SELECT sha2(v.email, 256) AS email_hash, t.tier
FROM dws.customer_value v
JOIN dws.loyalty_tier t ON t.customer_id = v.customer_id;
