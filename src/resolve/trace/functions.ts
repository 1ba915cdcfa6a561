import type { Call } from '../../model/query';
import { wordSet } from '../../model/wordSet';

const AGGREGATES = wordSet(`any any_value anylast arbitrary argmax argmin arg_max arg_min array_agg array_concat_agg avg
  bit_and bit_or bit_xor bitmap_union bitmap_union_count bool_and bool_or booland_agg boolor_agg checksum checksum_agg
  collect collect_list collect_set corr count count_big count_if countif every first first_value geometric_mean
  group_concat grouparray groupuniqarray histogram histogram_numeric hll hll_union hll_union_agg kurtosis last
  last_value list listagg logical_and logical_or map_union max max_by median min min_by mode ndv product skewness some
  std sum total try_avg try_sum wm_concat xmlagg`);
const AGGREGATE_FAMILIES =
  /^(?:approx|covar|percentile|quantile|regr_|stdev|stddev|uniq|var[_ip]|var$)|(?:_|array|object)agg$/;
/** ClickHouse's `sumIf(x, condition)` and its kin. */
const FILTERED_AGGREGATE = /^(sum|avg|min|max|any|uniq\w*|argmax|argmin|grouparray)_?if$/;

export function isAggregate(name: string): boolean {
  return AGGREGATES.has(name) || AGGREGATE_FAMILIES.test(name) || isFilteredAggregate(name);
}

function isFilteredAggregate(name: string): boolean {
  return name.endsWith('if') && FILTERED_AGGREGATE.test(name);
}

/** Whether an argument only chooses among the others, as a CASE's condition does. */
export function isCondition({ name, args }: Call, position: number): boolean {
  const last = args.length - 1;
  switch (name) {
    case 'if':
    case 'iff':
    case 'iif':
    case 'nvl2':
    case 'elt':
    case 'choose':
      return position === 0;
    case 'nullif':
      return position === 1;
    case 'decode':
      // With two arguments it decodes bytes.
      return args.length > 2 && (position === 0 || (position % 2 === 1 && position < last));
    case 'multiif':
      return position % 2 === 0 && position < last;
    default:
      return position === last && position > 0 && isFilteredAggregate(name);
  }
}

const DATE_PARTS = wordSet(`year years yy yyyy yr y quarter quarters qq q qtr month months mm m mon week weeks wk ww w
  isoweek iso_week isoyear day days dd d dayofyear dy doy dayofweek dow weekday dw hour hours hh h hr minute minutes mi
  n min second seconds ss s sec millisecond milliseconds ms microsecond microseconds mcs us nanosecond nanoseconds ns
  epoch epoch_second epoch_millisecond decade century date`);
const TYPES =
  wordSet(`bigint binary bit char date datetime datetime2 datetimeoffset decimal double float int integer json
  money nchar numeric nvarchar real signed smalldatetime smallint sysname text time tinyint uniqueidentifier unsigned
  varbinary varchar xml`);

/** Functions that take a date part first, with the number of arguments that tells that form from others. */
const DATE_PART_FIRST = new Map([
  ...[...wordSet('dateadd datediff datediff_big date_add date_diff timeadd timediff')].map(
    (name) => [name, 3] as const,
  ),
  ...[...wordSet('timestampadd timestampdiff timestamp_add timestamp_diff date_bucket')].map(
    (name) => [name, 3] as const,
  ),
  ...[...wordSet('datepart datename date_part date_trunc datetrunc extract')].map((name) => [name, 2] as const),
]);
const DATE_PART_LAST = /^(?:(?:date|datetime|time|timestamp)_(?:diff|trunc)|last_day)$/;

/** Whether an argument looks like a column but is a keyword: `dateadd(day, 1, x)`, `convert(int, x)`. */
export function isKeyword({ name, args }: Call, position: number, dialect: string | undefined): boolean {
  const arg = args[position];
  const word = arg?.kind === 'name' && arg.parts.length === 1 ? arg.parts[0] : undefined;
  if (word === undefined) return false;
  if (name === 'convert' || name === 'try_convert') return TYPES.has(word) && position === (dialect === 'tsql' ? 0 : 1);
  if (!DATE_PARTS.has(word)) return false;
  const partComesLast = DATE_PART_LAST.test(name) && (dialect === 'bigquery' || name === 'last_day');
  if (partComesLast) return position === (name.endsWith('diff') ? 2 : 1);
  return position === 0 && DATE_PART_FIRST.get(name) === args.length;
}

const METHODS =
  /\.(?:value|query|exist|nodes|tostring|getancestor|getlevel|st(?:astext|distance|buffer|area|length)|get(?:clob|string|number)val)$/;

/** The column that an XML, hierarchy or spatial method is called on: `t.doc` in `t.doc.value('@id', 'int')`. */
export function receiverOf(name: string, dialect: string | undefined): string[] | undefined {
  return (dialect === 'tsql' || dialect === 'oracle') && METHODS.test(name) ? name.split('.').slice(0, -1) : undefined;
}

const ROW_FUNCTIONS = /json|^(?:array_agg|hstore|any_value|list)$/;

/** Whether a table's alias, given to it, means the whole row. */
export function takesRows(name: string): boolean {
  return ROW_FUNCTIONS.test(name);
}

const NILADIC =
  wordSet(`current_date current_time current_timestamp current_datetime localtime localtimestamp current_user
  session_user system_user current_role current_schema current_catalog sysdate systimestamp utc_date utc_time
  utc_timestamp rownum true false null default grouping__id input__file__name block__offset__inside__file sqlcode
  sqlerrm sqlstate _table_suffix _partitiontime _partitiondate _file_name`);
const NILADIC_BY_DIALECT = new Map([
  [
    'oracle',
    wordSet('level rowid user uid ora_rowscn connect_by_isleaf connect_by_iscycle dbtimezone sessiontimezone'),
  ],
  ['postgresql', wordSet('user ctid xmin xmax tableoid found tg_op tg_name tg_table_name tg_table_schema')],
  ['spark', wordSet('_metadata')],
  ['databricks', wordSet('_metadata')],
  ['tsql', wordSet('user $action')],
]);

/** Whether a bare word is a built-in value, unless a table is known to have such a column. */
export function isNiladic(name: string, dialect: string | undefined): boolean {
  return NILADIC.has(name) || (NILADIC_BY_DIALECT.get(dialect ?? '')?.has(name) ?? false);
}
