const FIELDS = '(varargs and [field_list] + varargs or field_list is string and [field_list] or field_list)';

/** Stand-ins for the macros of dbt_utils. `_warehouse` answers what the real ones would ask the database. */
export const DBT_UTILS: Record<string, string> = {
  "star(from, relation_alias=false, except=[], prefix='', suffix='', quote_identifiers=true)": `
    {%- set qualifier = relation_alias ~ '.' if relation_alias else '' -%}
    {%- if prefix or suffix -%}
      {%- for name in _warehouse.column_names(from, except) -%}
        {{ qualifier ~ name }} as {{ prefix ~ name ~ suffix }}{{ ', ' if not loop.last }}
      {%- endfor -%}
    {%- else -%}
      {{ qualifier }}{{ _warehouse.star(except) }}
    {%- endif -%}`,

  "union_relations(relations, column_override=none, include=[], exclude=[], source_column_name='_dbt_source_relation', where=none)": `
    {%- for relation in relations %}
      {{ 'union all by name ' if not loop.first }}select {% if source_column_name %}'{{ relation.identifier }}' as {{ source_column_name }}, {% endif -%}
      {{ include | map('lower') | join(', ') if include else _warehouse.star(exclude) }} from {{ relation }}
      {% if where %}where {{ where }}{% endif %}
    {% endfor -%}`,

  "pivot(column, values, alias=true, agg='sum', cmp='=', prefix='', suffix='', then_value=1, else_value=0, quote_identifiers=true, distinct=false)": `
    {%- for value in values -%}
      {{ agg }}({{ 'distinct ' if distinct }}case when {{ column }} {{ cmp }} '{{ dbt.escape_single_quotes(value) }}'
      then {{ then_value }} else {{ else_value }} end)
      {%- set name = prefix ~ value ~ suffix -%}
      {%- if alias %} as {{ adapter.quote(name) if quote_identifiers else dbt_utils.slugify(name) }}{% endif -%}
      {{ ', ' if not loop.last }}
    {%- endfor -%}`,

  "unpivot(relation=none, cast_to='varchar', exclude=none, remove=none, field_name='field_name', value_name='value', table=none)": `
    {%- for name in _warehouse.column_names(relation or table, (exclude or []) + (remove or [])) %}
      select {% for kept in exclude or [] %}{{ kept }}, {% endfor -%}
      '{{ name }}' as {{ field_name }}, cast({{ name }} as {{ cast_to }}) as {{ value_name }} from {{ relation or table }}
      {{ 'union all' if not loop.last }}
    {%- endfor -%}`,

  'deduplicate(relation, partition_by, order_by=none, group_by=none)': `select * from {{ relation }}
    where row_number() over (partition by {{ partition_by or group_by }}{{ ' order by ' ~ order_by if order_by }}) = 1`,

  'nullcheck_table(relation)': 'select * from {{ relation }}',
  'nullcheck(cols)': "{{ cols | map(attribute='name') | join(', ') }}",
  'group_by(n)': "group by {{ range(1, n + 1) | join(', ') }}",

  'generate_surrogate_key(field_list)': `md5(concat({{ ${FIELDS} | join(", '-', ") }}))`,
  'surrogate_key(field_list)': `md5(concat({{ ${FIELDS} | join(", '-', ") }}))`,
  'safe_add(field_list)': `coalesce({{ ${FIELDS} | join(', 0) + coalesce(') }}, 0)`,
  'safe_subtract(field_list)': "coalesce({{ field_list | join(', 0) - coalesce(') }}, 0)",
  'safe_divide(numerator, denominator)': '({{ numerator }}) / nullif({{ denominator }}, 0)',
  'width_bucket(expr, min_value, max_value, num_buckets)':
    'width_bucket({{ expr }}, {{ min_value }}, {{ max_value }}, {{ num_buckets }})',
  'degrees_to_radians(degrees)': 'radians({{ degrees }})',
  "haversine_distance(lat1, lon1, lat2, lon2, unit='mi')":
    'haversine_distance({{ lat1 }}, {{ lon1 }}, {{ lat2 }}, {{ lon2 }})',
  'get_url_host(field)': 'get_url_host({{ field }})',
  'get_url_path(field)': 'get_url_path({{ field }})',
  'get_url_parameter(field, url_parameter)': "get_url_parameter({{ field }}, '{{ url_parameter }}')",

  'get_filtered_columns_in_relation(from, except=[])': '{{ return(_warehouse.column_names(from, except)) }}',
  'get_column_values(table, column, order_by=none, max_records=none, default=none)':
    '{{ return(default | select | list or _warehouse.value(column)) }}',
  'get_single_value(query, default=none)': "{{ return(_warehouse.value('get_single_value')) }}",
  'get_query_results_as_dict(query)': '{{ return(run_query(query)) }}',
  'get_intervals_between(start_date, end_date, datepart)': '{{ return(1) }}',
  "get_relations_by_pattern(schema_pattern, table_pattern, exclude='')":
    '{{ return(_warehouse.relations_like(schema_pattern, table_pattern, exclude)) }}',
  "get_relations_by_prefix(schema, prefix, exclude='')":
    "{{ return(_warehouse.relations_like(schema, prefix ~ '%', exclude)) }}",
  'get_table_types_sql()': 'table_type',

  'slugify(string)': '{{ return(_warehouse.slug(string)) }}',
  'identifier(value)': '{{ adapter.quote(value) }}',
  'pretty_time()': '',
  'pretty_log_format(message)': '',
  'log_info(message)': '',
  '_is_relation(obj, macro)': '',
  '_is_ephemeral(obj, macro)': '',
};
