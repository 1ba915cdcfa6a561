/** `src_pk` and its kin take a name, a list of names, or `{source_column, alias}`. */
const LOAD = `
  {%- for model in ([source_model] if source_model is string else source_model) %}
    select {% set comma = joiner() %}
    {%- for given in (varargs + kwargs.values()) | select -%}
      {%- for column in ([given] if given is string or given is mapping else given) -%}
        {{ comma() }}{{ column.source_column ~ ' as ' ~ column.alias if column is mapping else column }}
      {%- endfor -%}
    {%- endfor %}
    from {{ ref(model) }} {{ 'union all' if not loop.last }}
  {%- endfor -%}`;

const STAGE = `
  {%- set derived, hashed, ranked = derived_columns or {}, hashed_columns or {}, ranked_columns or {} -%}
  {%- macro listed(names) -%}
    {%- for name in ([names] if names is string else names) -%}
      {{ "'" ~ name[1:] ~ "'" if name is string and name.startswith('!') else name | first if name is mapping else name }}
      {{- ', ' if not loop.last -}}
    {%- endfor -%}
  {%- endmacro -%}
  with derived as (
    select {{ _warehouse.star(derived.keys()) }}
    {%- for name, value in derived.items() -%}
      {%- set from = value.source_column if value is mapping else value -%}
      , {{ listed(from) if from is string else 'concat(' ~ listed(from) ~ ')' }} as {{ name }}
    {%- endfor %}
    from {{ source(*source_model.items()[0]) if source_model is mapping else ref(source_model) }}
  )
  select {{ _warehouse.star(hashed.keys()) if include_source_columns or not derived else derived | join(', ') }}
  {%- for name, value in hashed.items() -%}
    {%- set columns = value.columns if value is mapping else value -%}
    , md5(concat({{ _warehouse.star(columns or []) if value.exclude_columns else listed(columns) }})) as {{ name }}
  {%- endfor -%}
  {%- for name, rank in ranked.items() -%}
    , rank() over (partition by {{ listed(rank.partition_by) }} order by {{ listed(rank.order_by) }}) as {{ name }}
  {%- endfor %}
  from derived`;

/** Stand-ins for AutomateDV, whose macros write whole models. Each loader copies the columns that it is given. */
export const AUTOMATE_DV: Record<string, string> = {
  'stage(include_source_columns=true, source_model=none, hashed_columns=none, derived_columns=none, null_columns=none, ranked_columns=none)':
    STAGE,
  ...Object.fromEntries(
    ['hub', 'link', 't_link', 'nh_link', 'sat', 'ma_sat', 'eff_sat', 'ref_table'].map((name) => [
      `${name}()`,
      `{%- set source_model = kwargs.pop('source_model') or varargs.pop() -%}${LOAD}`,
    ]),
  ),
};
