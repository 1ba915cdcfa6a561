/** Settings that only one adapter has. */
const CLUES = Object.entries({
  snowflake: /\b(?:snowflake_warehouse|transient|copy_grants|query_tag|automatic_clustering)\s*[=:]/,
  bigquery: /\b(?:require_partition_filter|partition_expiration_days|hours_to_expiration|granularity["']\s*:)/,
  redshift: /[(,+]\s*(?:dist|sort_type|bind)\s*[=:]/,
  databricks: /\b(?:liquid_clustered_by|zorder|tblproperties)\s*[=:]/,
  clickhouse: /\bengine\s*[=:]\s*["']?\w*MergeTree/,
  athena: /\b(?:s3_data_naming|s3_data_dir)\s*[=:]/,
});

/** For a project without its profile. One that has settings for several adapters is a package for them all. */
export function adapterFromClues(texts: string[]): string | undefined {
  if (texts.some((text) => text.includes('target.type'))) return undefined;
  const found = CLUES.filter(([, clue]) => texts.some((text) => clue.test(text)));
  return found.length === 1 ? found[0]?.[0] : undefined;
}
