-- PostgreSQL. Each sales channel keeps its own contract terms, in a table named after it.
CREATE TABLE finance.commission (
  month       date,
  channel     text,
  owed_usd    numeric(16, 2)
);
COMMENT ON TABLE finance.commission IS 'What partners are owed';

CREATE PROCEDURE finance.accrue_commission(p_channel text)
LANGUAGE plpgsql AS $$
DECLARE
  v_sql   text := 'SELECT rate';
  v_rate  numeric;
  closed  record;
BEGIN
  IF extract(month FROM current_date) = 12 THEN
    v_sql := v_sql || ' + bonus_rate';
  END IF;
  EXECUTE v_sql || format(' FROM finance.%I', p_channel || '_terms') INTO v_rate;

  FOR closed IN SELECT month, actual_usd FROM finance.month_end LOOP
    INSERT INTO finance.commission (month, channel, owed_usd)
    VALUES (closed.month, p_channel, round(closed.actual_usd * v_rate, 2));
  END LOOP;
END;
$$;

CALL finance.accrue_commission('affiliate');
CALL finance.accrue_commission('marketplace');
