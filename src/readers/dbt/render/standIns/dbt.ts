/**
 * Stand-ins for dbt's built-in macros, by signature. They give SQL that has the real macro's lineage and parses in
 * every dialect. It is not SQL that any warehouse would run.
 */
export const DBT: Record<string, string> = {
  'type_string()': 'varchar',
  'type_timestamp()': 'timestamp',
  'type_float()': 'float',
  'type_numeric()': 'decimal(28, 6)',
  'type_bigint()': 'bigint',
  'type_int()': 'integer',
  'type_boolean()': 'boolean',

  'except()': 'except',
  'intersect()': 'intersect',

  'cast(field, type)': 'cast({{ field }} as {{ type }})',
  'safe_cast(field, type)': 'cast({{ field }} as {{ type }})',
  'cast_bool_to_text(field)': 'cast({{ field }} as varchar)',
  'equals(expr1, expr2)': '({{ expr1 }} = {{ expr2 }})',

  'string_literal(value)': "'{{ value }}'",
  'escape_single_quotes(expression)': `{{ expression | replace("'", "''") }}`,
  'concat(fields)': 'concat({{ fields | join(", ") }})',
  'hash(field)': 'md5({{ field }})',
  'length(expression)': 'length({{ expression }})',
  'position(substring_text, string_text)': 'strpos({{ string_text }}, {{ substring_text }})',
  'replace(field, old_chars, new_chars)': 'replace({{ field }}, {{ old_chars }}, {{ new_chars }})',
  'right(string_text, length_expression)': 'right({{ string_text }}, {{ length_expression }})',
  'split_part(string_text, delimiter_text, part_number)':
    'split_part({{ string_text }}, {{ delimiter_text }}, {{ part_number }})',

  'any_value(expression)': 'any_value({{ expression }})',
  'bool_or(expression)': 'bool_or({{ expression }})',
  'listagg(measure, delimiter_text="\',\'", order_by_clause=none, limit_num=none)':
    'listagg({{ measure }}, {{ delimiter_text }}){% if order_by_clause %} within group ({{ order_by_clause }}){% endif %}',

  'array_construct(inputs=[], data_type=none)': 'array_construct({{ inputs | join(", ") }})',
  'array_append(array, new_element)': 'array_append({{ array }}, {{ new_element }})',
  'array_concat(array_1, array_2)': 'array_concat({{ array_1 }}, {{ array_2 }})',

  'current_timestamp()': 'now()',
  'current_timestamp_backcompat()': 'now()',
  'current_timestamp_in_utc()': 'now()',
  'current_timestamp_in_utc_backcompat()': 'now()',
  'snapshot_get_time()': 'now()',
  'date(year, month, day)': 'make_date({{ year }}, {{ month }}, {{ day }})',
  'dateadd(datepart, interval, from_date_or_timestamp)':
    "dateadd('{{ datepart }}', {{ interval }}, {{ from_date_or_timestamp }})",
  'datediff(first_date, second_date, datepart)': "datediff('{{ datepart }}', {{ first_date }}, {{ second_date }})",
  'date_trunc(datepart, date)': "date_trunc('{{ datepart }}', {{ date }})",
  'last_day(date, datepart)': "last_day({{ date }}, '{{ datepart }}')",

  // The bounds of a spine are often subqueries. They choose its rows, and only the first gives their values.
  'date_spine(datepart, start_date, end_date)': `select * from (
    select dateadd('{{ datepart }}', 1, {{ start_date }}) as date_{{ datepart }}
  ) spine where date_{{ datepart }} <= {{ end_date }}`,
  'generate_series(upper_bound)': 'select 1 as generated_number',

  'should_full_refresh()': '{{ return(not is_incremental()) }}',
  'load_relation(relation)': '{{ return(relation) }}',
  'load_cached_relation(relation)': '{{ return(relation) }}',
  'get_columns_in_relation(relation)': '{{ return(adapter.get_columns_in_relation(relation)) }}',
  'get_columns_in_query(select_sql)': '{{ return(_warehouse.column_names(none)) }}',
  'get_column_schema_from_query(select_sql)': '{{ return(adapter.get_columns_in_relation(none)) }}',
  'make_temp_relation(base_relation, suffix="__dbt_tmp")':
    '{{ return(base_relation.replace_path(identifier=base_relation.identifier ~ suffix)) }}',
  'statement(name=none, fetch_result=false, auto_begin=true)': '{% do run_query(caller()) %}',
  'set_sql_header(config)': '',
  'before_begin(sql)': '{{ sql }}',
  'after_commit(sql)': '{{ sql }}',
  'in_transaction(sql)': '{{ sql }}',
  'generate_schema_name(custom_schema_name=none, node=none)': '{{ custom_schema_name or target.schema }}',
  'generate_schema_name_for_env(custom_schema_name, node)': '{{ custom_schema_name or target.schema }}',
  'generate_database_name(custom_database_name=none, node=none)': '{{ target.database }}',
};
