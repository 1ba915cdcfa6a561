/**
 * Stand-ins for the macros on which all of Fivetran's packages build. They assume one connection and, unless a catalog
 * says otherwise, that its tables have every column that the package expects.
 */
export const FIVETRAN_UTILS: Record<string, string> = {
  'fill_staging_columns(source_columns, staging_columns)': `
    {%- for column in staging_columns -%}
      {{ 'null' if _warehouse.lacks(source_columns, column.name) else adapter.quote(column.name) }} as
      {{ column.alias or adapter.quote(column.name) }}{{ ', ' if not loop.last }}
    {%- endfor %} `,
  'quote_column(column)': '{{ adapter.quote(column.name) }}',
  'source_relation()': ", '' as source_relation",
  'apply_source_relation()': ", '' as source_relation",
  'partition_by_source_relation()': '',
  'add_dbt_source_relation()': '',

  'union_data(table_identifier, database_variable, schema_variable, default_database, default_schema, default_variable)':
    'select * from {{ var(default_variable, none) or source(default_schema, table_identifier) }}',
  'union_connections(connection_dictionary, single_source_name, single_table_name)':
    'select * from {{ source(single_source_name, single_table_name) }}',
  'union_relations(relations, aliases=none, column_override=none, include=[], exclude=[], source_column_name=none)':
    "{{ dbt_utils.union_relations(relations, none, include, exclude, source_column_name or '_dbt_source_relation') }}",

  'add_pass_through_columns(base_columns, pass_through_var)': `
    {%- for column in pass_through_var or [] -%}
      {%- do base_columns.append(column if column is mapping else {'name': column}) -%}
    {%- endfor -%}`,
  'fill_pass_through_columns(pass_through_variable)': `
    {%- for field in var(pass_through_variable, none) or [] -%}
      , {{ field.transform_sql ~ ' as ' if field.transform_sql }}{{ field.alias or field.name or field }}
    {% endfor -%}`,
  "persist_pass_through_columns(pass_through_variable, identifier=none, transform='')": `
    {%- for field in var(pass_through_variable, none) or [] -%}
      {%- set name = field.alias or field.name or field -%}
      , {{ transform }}({{ identifier ~ '.' if identifier }}{{ name }}) as {{ name }}
    {% endfor -%}`,
  "remove_prefix_from_columns(columns, prefix='', exclude=[])": `
    {%- for column in columns if column.name not in exclude -%}
      {{ column.name }} as {{ column.name.removeprefix(prefix) }}{{ ', ' if not loop.last }}
    {%- endfor -%}`,

  'enabled_vars(vars)':
    '{% for name in vars if not var(name, true) %}{{ return(false) }}{% endfor %}{{ return(true) }}',
  'enabled_vars_one_true(vars)':
    '{% for name in vars if var(name, true) %}{{ return(true) }}{% endfor %}{{ return(false) }}',
  'empty_variable_warning(variable, downstream_model)': '',

  'string_agg(field_to_agg, delimiter)': 'string_agg({{ field_to_agg }}, {{ delimiter }})',
  'array_agg(field_to_agg)': 'array_agg({{ field_to_agg }})',
  'max_bool(boolean_field)': 'bool_or({{ boolean_field }})',
  'ceiling(num)': 'ceiling({{ num }})',
  'percentile(percentile_field, partition_field, percent)':
    'percentile_cont({{ percentile_field }}, {{ percent }}) over (partition by {{ partition_field }})',
  "first_value(first_value_field, partition_field, order_by_field, order='asc')":
    'first_value({{ first_value_field }}) over (partition by {{ partition_field }} order by {{ order_by_field }} {{ order }})',
  'json_extract(string, string_path)': "json_extract({{ string }}, '{{ string_path }}')",
  'json_parse(string, string_path)': "json_extract({{ string }}, '{{ string_path | join('.') }}')",
  'pivot_json_extract(string, list_of_properties)': `
    {%- for property in list_of_properties -%}
      {%- set name = property.name or property -%}
      json_extract({{ string }}, '{{ name }}') as {{ property.alias or dbt_utils.slugify(name) }}{{ ', ' if not loop.last }}
    {%- endfor -%}`,
  'timestamp_add(datepart, interval, from_timestamp)': '{{ dbt.dateadd(datepart, interval, from_timestamp) }}',
  'timestamp_diff(first_date, second_date, datepart)': '{{ dbt.datediff(first_date, second_date, datepart) }}',
  'dummy_coalesce_value(column)': "''",
};
