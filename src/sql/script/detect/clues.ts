import type { DialectName } from '../../../model/dialectNames';

/**
 * Phrases that only some dialects have, separated by semicolons. Each starts with a whole word, or with one mark,
 * and goes on as a regular expression in which a space stands for any amount of space.
 */
export interface Clues {
  dialects: DialectName[];
  /** 4: no other dialect could hold it. 2: a habit that another might share. 1: it only breaks ties. */
  weight: number;
  phrases: string;
}

const SPARK: DialectName[] = ['spark', 'databricks'];
const HIVE: DialectName[] = ['hive', ...SPARK, 'impala', 'athena'];
const TRINO: DialectName[] = ['trino', 'presto', 'athena'];
const DORIS: DialectName[] = ['doris', 'starrocks'];
const MYSQL: DialectName[] = ['mysql', 'mariadb', ...DORIS];
const POSTGRESQL: DialectName[] = ['postgresql', 'redshift', 'greenplum', 'gauss', 'duckdb'];
const ORACLE: DialectName[] = ['oracle'];

/** Where a text in double quotes is a string, and a backslash escapes a quote. */
export const DOUBLE_QUOTED_STRINGS: DialectName[] = ['hive', ...SPARK, 'impala', ...MYSQL, 'bigquery'];

const clues = (dialects: DialectName[], weight: number, phrases: string): Clues => ({ dialects, weight, phrases });

export const CLUES: Clues[] = [
  clues(HIVE, 4, String.raw`STORED (AS|BY)\b; ROW FORMAT\b; TBLPROPERTIES; SERDEPROPERTIES; MSCK; INPATH; ADD JAR\b`),
  // Elsewhere a partition has a name, which is nearly always like p1.
  clues(HIVE, 1, String.raw`PARTITION ?\( ?(?!p_?(\d|max))\w+ ?\)(?= ?(\[|SELECT\b))`),
  clues([...HIVE, 'flink'], 2, String.raw`PARTITIONED BY\b`),
  clues(
    [...HIVE, 'doris'],
    3,
    String.raw`OVERWRITE (TABLE|DIRECTORY|LOCAL)\b; LATERAL VIEW\b; INTO TABLE \S+ PARTITION\b`,
  ),
  clues(
    ['hive', ...SPARK],
    2,
    String.raw`DISTRIBUTE BY\b; SORT BY\b; GET_JSON_OBJECT; COLLECT_SET; COLLECT_LIST; NAMED_STRUCT; STR_TO_MAP`,
  ),
  clues(['hive', ...SPARK], 4, String.raw`SET (hive|mapred|mapreduce|tez)\.; SET (hivevar|hiveconf):`),
  clues(
    SPARK,
    4,
    String.raw`USING (parquet|delta|orc|csv|json|jdbc|iceberg|hudi|org\.apache\.spark)\b(?! (ON|AS \w+ ON)\b); SET spark\.;
    CACHE (LAZY )?TABLE\b; GLOBAL TEMP(ORARY)? VIEW\b`,
  ),
  clues([...SPARK, 'flink'], 2, String.raw`TEMPORARY VIEW\b; ANTI JOIN\b`),
  clues(
    ['databricks'],
    5,
    String.raw`ZORDER; LIVE TABLE\b; STREAMING TABLE\b; READ_FILES; CLOUD_FILES; CREATE WIDGET\b`,
  ),
  clues(['impala'], 5, String.raw`INVALIDATE METADATA\b; COMPUTE (INCREMENTAL )?STATS\b; STORED AS KUDU\b`),
  clues(
    ['flink'],
    6,
    String.raw`WITH ?\( ?'[\w.-]+' ?=; WATERMARK FOR\b; STATEMENT SET\b; PROCTIME ?\(; METADATA (FROM|VIRTUAL)\b;
    SET '[\w.-]+' ?=; TUMBLE ?\(; CUMULATE ?\(; HOP ?\(; LATERAL TABLE\b; TUMBLE_START; TIMESTAMP_LTZ ?\(3`,
  ),
  clues(['flink'], 2, String.raw`SYSTEM_TIME AS OF \w+\.; NOT ENFORCED\b`),
  clues(
    TRINO,
    3,
    String.raw`WITH ?\( ?(format|partitioned_by|partitioning|external_location) ?=; APPROX_DISTINCT; ARBITRARY ?\(;
    JSON_PARSE; MAP_AGG; FORMAT_DATETIME; DATE_PARSE; VIEW \S+ SECURITY (INVOKER|DEFINER)\b; SET SESSION \w+\.\w+ ?=;
    DATE_ADD ?\( ?'(day|month|year|hour)'; FROM_ISO8601_DATE`,
  ),
  clues(['athena'], 4, 'AWSDATACATALOG'),
  clues(
    MYSQL,
    4,
    String.raw`AUTO_INCREMENT; ENGINE ?= ?(InnoDB|MyISAM|MEMORY|CSV|Aria)\b; DELIMITER(?<=^\s*DELIMITER) [^\s'"\w]; DEFINER ?=;
    DUPLICATE KEY UPDATE\b; CHARSET ?=; INSERT IGNORE\b; INFILE; HANDLER FOR\b; LOCK TABLES\b; FOREIGN_KEY_CHECKS;
    ALGORITHM ?=; FORCE INDEX\b; SQL_MODE`,
  ),
  clues(
    MYSQL,
    2,
    String.raw`UNSIGNED; CURDATE ?\(; STR_TO_DATE; GROUP_CONCAT; STRAIGHT_JOIN; REPLACE INTO\b; LONGTEXT; MEDIUMINT;
    LIMIT \d+ ?,; DETERMINISTIC BEGIN\b; READS SQL\b; PREPARE \w+ FROM\b; PROCEDURE \S+ ?\( ?(IN|OUT) ;
    END REPEAT\b; LEAVE \w; ITERATE \w; BEGIN DECLARE \w+(, ?\w+)* (INT|VARCHAR|DECIMAL|DATETIME|BIGINT)\b`,
  ),
  clues(['mariadb'], 4, String.raw`ENGINE ?= ?Aria\b; WITH SYSTEM VERSIONING\b`),
  clues(
    DORIS,
    8,
    String.raw`ENGINE ?= ?OLAP\b; BUCKETS (\d+|AUTO)\b; DUPLICATE KEY ?\(; AGGREGATE KEY ?\(; WITH LABEL\b;
    PROPERTIES ?\( ?["']; DECIMALV3; DATEV2; DATETIMEV2; LARGEINT; BITMAP_UNION; TO_BITMAP; ROUTINE LOAD\b`,
  ),
  clues(['starrocks'], 4, String.raw`REFRESH ASYNC\b; SUBMIT TASK\b; DEFAULT_CATALOG`),
  clues([...POSTGRESQL, 'snowflake', 'databricks'], 2, '::; ILIKE'),
  clues(
    POSTGRESQL,
    3,
    String.raw`PLPGSQL; SEARCH_PATH; PG_CATALOG; ON CONFLICT\b; DISTINCT ON ?\(; BIGSERIAL; JSONB; TIMESTAMPTZ; BYTEA;
    UNLOGGED; GENERATE_SERIES; FROM STDIN\b; OWNER TO\b; DO \$; WITHOUT TIME ZONE\b; RETURNS (void|setof|trigger)\b;
    \\(set|i|ir|echo|copy|timing|connect|c)\s; NEXTVAL ?\(; INTO TEMP(ORARY)?\b; \\gexec\b`,
  ),
  clues(
    [...POSTGRESQL, 'snowflake'],
    2,
    String.raw`AS \$\w*\$; DOUBLE PRECISION\b; CHARACTER VARYING\b; DATE_PART ?\(`,
  ),
  clues(
    ['redshift'],
    6,
    String.raw`DISTKEY; SORTKEY; DISTSTYLE; IAM_ROLE; REMOVE DUPLICATES\b; UNLOAD ?\( ?'; NO SCHEMA BINDING\b`,
  ),
  clues(['greenplum'], 6, String.raw`DISTRIBUTED (BY ?\(|RANDOMLY\b|REPLICATED\b); APPENDONLY; APPENDOPTIMIZED`),
  clues(['gauss'], 8, String.raw`DISTRIBUTE BY (HASH ?\(|REPLICATION\b|ROUNDROBIN\b); WITH ?\( ?ORIENTATION ?=`),
  clues(['duckdb'], 6, 'READ_PARQUET; READ_CSV; READ_CSV_AUTO; READ_JSON_AUTO; HUGEINT; STRUCT_PACK; LIST_VALUE'),
  clues(
    ['duckdb'],
    3,
    String.raw`LIST_TRANSFORM; FOR(?<!%-?\s*FOR) \w+ IN [\w.]+ ?(\]|IF\b); FROM '[^']+\.(csv|parquet|json)'`,
  ),
  clues(
    ORACLE,
    4,
    String.raw`VARCHAR2; NVARCHAR2; \( ?\+ ?\); PACKAGE BODY\b; DBMS_OUTPUT; SYSTIMESTAMP; NOLOGGING; PCTFREE; ROWNUM;
    SERVEROUTPUT; WHENEVER SQLERROR\b; EDITIONABLE; BULK COLLECT\b; PLS_INTEGER; RAISE_APPLICATION_ERROR;
    DENSE_RANK (FIRST|LAST)\b; REFRESH FAST\b; ROWID; SYS_REFCURSOR; SYS_GUID; SYS_CONTEXT;
    PROCEDURE [\w."]+ ?(\([^$@]{0,2000}?\))? ?IS\b`,
  ),
  clues(
    ORACLE,
    2,
    String.raw`SYSDATE\b(?! ?\(); CONNECT BY\b; FROM DUAL\b; NUMBER ?\(; INSERT (ALL|FIRST)\b; WHEN OTHERS\b; ROWTYPE;
    EXECUTE IMMEDIATE\b; CURSOR \w+ IS\b; SPOOL; \/(?<=^\/)[\t\x20]*$; :(new|old)\.; &\w+\.\.; DEFINE \w+ ?=; DECLARE \w+ [\w(),]+ ?:=`,
  ),
  clues(
    ['tsql'],
    5,
    String.raw`GO(?<=^\s*GO)[\t\x20]*$; NOLOCK; NOCOUNT; DBO\]?\.; OBJECT_ID ?\(; SP_EXECUTESQL; ANSI_NULLS; QUOTED_IDENTIFIER;
    DECLARE @; BEGIN (TRY|TRAN)\b; RAISERROR; NONCLUSTERED; DATETIME2; UNIQUEIDENTIFIER; \[[^\]\n]+\]\.\[;
    INTO #; TABLE #; FROM #; FROM \[; INTO \[; TABLE \[; CREATE PROC\b; PROCEDURE \S+ ?\(? ?@; :(setvar|r)\s;
    @@(ROWCOUNT|FETCH_STATUS|TRANCOUNT|ERROR)\b; NVARCHAR ?\( ?MAX\b; EXEC \S+ @; EXEC ?\(;
    SP_RENAME; BULK INSERT\b; SCHEMABINDING; FOR XML\b; TRIGGER \S+ ON \S+ (AFTER|FOR|INSTEAD)\b; OUTPUT (inserted|deleted)\.`,
  ),
  clues(
    ['tsql'],
    2,
    String.raw`GETDATE ?\(; SELECT (DISTINCT )?TOP\b; CROSS APPLY\b; OUTER APPLY\b; IIF ?\(; NVARCHAR; \[(?<=\w\.\[);
    CONVERT ?\( ?(n?varchar|int|date|datetime|decimal)\b; AS \[; SELECT \[; OR ALTER\b; ISNULL ?\([^(),]+,;
    IDENTITY(?<!AS\s+IDENTITY) ?\( ?\d+ ?,; \[(?<=\bIN\s*\(\s*\[)\w; \[(?<=,\s*\[)[a-z]\w*(\x20\w+)+\]; SELECT \w+ ?= ?[\w.]+ ?,;
    PROCEDURE \S+ AS BEGIN [^\x3b]{1,4000}\bEND\x3b? ?(?![\s\S])`,
  ),
  clues(
    ['snowflake'],
    5,
    String.raw`LATERAL FLATTEN\b; FLATTEN ?\( ?input\b; TRANSIENT; TIMESTAMP_NTZ ?\(; USE WAREHOUSE\b; WAREHOUSE ?=;
    OBJECT_CONSTRUCT; FILE_FORMAT ?=; SECURE VIEW\b; COPY GRANTS\b; SWAP WITH\b; DYNAMIC TABLE\b; FROM @\w+[./];
    LANGUAGE JAVASCRIPT\b; EXECUTE AS (CALLER|OWNER) AS \$; CREATE (OR REPLACE )?(STAGE|PIPE|STREAM|TASK)\b; LET \w+( \w+)? ?:=;
    RESULTSET; LET \w+ CURSOR\b; TABLE ?\( ?FLATTEN\b`,
  ),
  // A declared variable that is read with a colon.
  clues(['snowflake'], 2, String.raw`:(?<=[\s(,]:)([a-z]\w*)\b(?<=(DECLARE|\x3b)\s+\1\s+\w[\s\S]{0,2000})`),
  clues(['snowflake', 'databricks'], 2, String.raw`IFF ?\(; VARIANT; TIMESTAMP_NTZ; COPY INTO\b; IDENTIFIER ?\(`),
  clues(
    ['bigquery'],
    5,
    String.raw`SAFE_CAST; SAFE_DIVIDE; _TABLE_SUFFIX; _PARTITIONTIME; GENERATE_DATE_ARRAY; SELECT AS (STRUCT|VALUE)\b;
    DECLARE \w+ (STRING|INT64)\b; EXPORT DATA OPTIONS\b; THEN INSERT ROW\b; DECLARE \w+ (DEFAULT\b|ARRAY ?<); IMMEDIATE ("|FORMAT ?\( ?");
    SAFE_OFFSET;
    FROM \x60([\w-]+\.[\w-]+\.|\w+-[\w-]+\x60\.); TABLE \x60[\w-]+\.[\w-]+\.`,
  ),
  clues(['bigquery', 'databricks'], 4, String.raw`\|>`),
  clues(['bigquery', 'clickhouse'], 3, 'INT64; FLOAT64; COUNTIF'),
  clues(
    ['bigquery'],
    2,
    String.raw`FROM \x60\w+\.\w+\x60; TIMESTAMP_TRUNC; FORMAT_DATE ?\(; PARSE_DATE ?\(; WITH OFFSET\b;
    DECLARE \w[^\x3b]{0,300}\x3b ?(DECLARE|SET)\b(?<!\b(BEGIN|AS|IS)\b[\s\S]{0,5000});
    END FOR\b; FOR \w+ IN ?\([^\x3b]{0,2000}?\) ?DO\b`,
  ),
  clues(
    ['clickhouse'],
    6,
    String.raw`ENGINE ?=? ?(\w*MergeTree|Distributed|Kafka|TinyLog)\b; LOWCARDINALITY; NULLABLE ?\(; ARRAY JOIN\b; PREWHERE;
    ON CLUSTER\b; UINT8; UINT32; UINT64; TOYYYYMM; TOSTARTOFDAY; TOSTARTOFMONTH; TODATE ?\(; UNIQEXACT; ARGMAX;
    ARRAYMAP; ARRAYJOIN; ARRAYFILTER; GROUPARRAY; SUMIF; MULTIIF; SUMSTATE; UNIQSTATE; MATERIALIZED VIEW \S+ TO\b`,
  ),
];

export const EXTENSION_CLUES: [extensions: string[], dialects: DialectName[]][] = [
  [['hql', 'hive', 'q'], HIVE],
  [['pks', 'pkb', 'pck', 'pkg', 'pls', 'plb', 'spc', 'bdy', 'tps', 'tpb', 'plsql'], ORACLE],
  [['pgsql', 'psql'], POSTGRESQL],
  [['mysql'], MYSQL],
  [['tsql'], ['tsql']],
  [['bq'], ['bigquery']],
];
