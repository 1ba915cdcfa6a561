const ofDate = (name: string) => [`${name}(date=none)`, `${name}({{ date or 'now()' }})`];
const fromToday = (name: string) => [`${name}(n, date=none)`, `${name}({{ n }}, {{ date or 'now()' }})`];

/** Stand-ins for the macros of dbt_date. */
export const DBT_DATE: Record<string, string> = {
  'get_base_dates(start_date=none, end_date=none, n_dateparts=none, datepart="day")':
    'select now() as date_{{ datepart }}',
  // A row of a function has whatever columns are asked of it.
  'get_date_dimension(start_date, end_date)':
    "select * from table(date_dimension('{{ start_date }}', '{{ end_date }}')) dates",
  'date_spine(datepart, start_date, end_date)': '{{ dbt.date_spine(datepart, start_date, end_date) }}',
  'now(tz=none)': 'now()',
  'today(tz=none)': 'now()',
  'convert_timezone(column, target_tz=none, source_tz=none)': "convert_timezone('{{ target_tz }}', {{ column }})",
  'date_part(datepart, date)': "date_part('{{ datepart }}', {{ date }})",
  'from_unixtimestamp(epochs)': 'from_unixtimestamp({{ epochs }})',
  'to_unixtimestamp(timestamp)': 'to_unixtimestamp({{ timestamp }})',
  ...Object.fromEntries(
    `day_name day_of_month day_of_week day_of_year month_name week_start week_end week_of_year iso_week_start iso_week_end
    iso_week_of_year yesterday tomorrow last_week next_week last_month next_month`
      .split(/\s+/)
      .map(ofDate),
  ),
  ...Object.fromEntries(
    ['n_days_ago', 'n_days_away', 'n_weeks_ago', 'n_weeks_away', 'n_months_ago', 'n_months_away'].map(fromToday),
  ),
};
