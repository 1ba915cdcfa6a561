INSERT INTO TABLE marketing.mailing_list
SELECT email, concat('Welcome, ', full_name), 'welcome'
FROM dim.customer
WHERE joined_on > date_sub('${dt}', 7);
