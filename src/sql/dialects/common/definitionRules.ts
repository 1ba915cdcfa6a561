/**
 * DDL. It picks out what lineage needs and passes over all else, so that no storage clause of any product can fail a
 * statement. What it passes over never includes a query, or the start of another statement.
 */
export const definitionRules = `
  Create: CreateOpening (TABLE | VIEW | MODEL) (IF NOT EXISTS)? Table Elements? CreateClause*? CreateQuery?
    | CreateOpening SYNONYM Table FOR Mirrored=Table
    | ALTER CreateWord* VIEW Table Elements? CreateClause*? CreateQuery;
  CreateOpening: CREATE (OR (REPLACE | ALTER | REFRESH))? CreateWord* | REPLACE | CACHE LAZY?;
  CreateWord: Brackets | '=' MERGE | ~(TABLE | VIEW | AS | ON | FOR | <opener> | FUNCTION | PROCEDURE | TRIGGER | TYPE | INDEX);
  CreateQuery: AS? Locking? query (WITH NO? (DATA (AND NO? <word>)? | SCHEMA BINDING) | WITH (CASCADED | LOCAL)? CHECK OPTION | WITH READ ONLY
    | (DISTRIBUTED | CONSTRAINT | NO? PRIMARY | UNIQUE | ON COMMIT | COMMENT) (Brackets | ~<opener>)*)*;
  Locking: LOCKING .*? FOR <word>;
  CreateClause: Comment | LOCATION '='? File | PARTITIONED BY '(' PartitionColumn (',' PartitionColumn)* ')'
    | LIKE (FILE? <word> <string> | Like=Table) | PARTITION OF Like=Table | INHERITS '(' Like=Table (',' Like=Table)* ')'
    | (CLONE | COPY !GRANTS) From=Table (FOR? <word> AS OF)?
    | ON CLUSTER . Elements?
    | StorageClause;
  StorageClause: (WITH | OPTIONS | TBLPROPERTIES | PROPERTIES) '(' Property (',' Property)* ','? ')'
    | (STORED | DEFINED | STORE | FORMAT | PASSED) AS | ON COMMIT (DELETE | DROP) | FOR VALUES FROM
    | Brackets | ~(<opener> | AS | FROM | CLONE);
  Property: ~(',' | SELECT) UpToComma;
  PartitionColumn: Partition=ColumnDefinition | . UpToComma;
  Comment: COMMENT '='? <string>+;

  // What runs a statement later, or again and again.
  Scheduled: (CreateOpening | SUBMIT) (TASK | PIPE | EVENT | JOB | SCHEDULED QUERY) (Brackets | .)*? (AS | DO) Statement;

  Elements: '(' (Element (',' Element)* ','?)? ')';
  Element: Constraint UpToComma | LIKE Like=Table UpToComma | ColumnDefinition;
  Constraint: CONSTRAINT | (PRIMARY | FOREIGN) KEY | (WATERMARK | PERIOD) FOR | SUPPLEMENTAL LOG
    | (CHECK | EXCLUDE) &('(' | USING) | (UNIQUE | FULLTEXT | SPATIAL) &(KEY | INDEX | CLUSTERED | NONCLUSTERED)
    | (KEY | INDEX | UNIQUE | FULLTEXT | SPATIAL) (Identifier <word>*)? '(' !<number> (Brackets | .)* ')';
  ColumnDefinition: !(SELECT | WITH) Column=(AnyName | <string> | <number> &<word>) !'(' ColumnType? ColumnOption*;
  ColumnType: !(AS | COMMENT | DEFAULT | FIRST | AFTER | GENERATED | NOT | NULL | OPTIONS | PRIMARY | WITH) Type;
  ColumnOption: Comment | OPTIONS '(' Property (',' Property)* ')' | AS (IDENTITY | ROW) | AS Computed=expression
    | Position=(FIRST | AFTER Column) | Brackets | ~(',' | SELECT | CREATE | ALTER);

  Alter: ALTER CreateWord* (TABLE | VIEW) (IF EXISTS)? ONLY? Table '*'? (ON CLUSTER .)? Action=Alteration
    (','? &(ADD | DROP | MODIFY | RENAME) Action=Alteration | ',' Action=Alteration)*;
  Alteration: ADD (IF NOT EXISTS)? OtherObject Rest
    | (ADD | REPLACE &COLUMNS) (COLUMN | COLUMNS)? (IF NOT EXISTS)? (Elements Rest | Element (',' SameAlteration Element)*)
    | DROP (IF EXISTS)? OtherObject Rest
    | DROP (COLUMN | COLUMNS)? (IF EXISTS)? (Columns | Column (',' SameAlteration Column)*) ((CASCADE | RESTRICT) Rest)?
    | RENAME COLUMN (IF EXISTS)? Column TO? Column
    | RENAME (TO | AS)? Target=Table
    | RENAME Column TO Column
    | CHANGE COLUMN? Column ColumnDefinition
    | (ALTER | CHANGE) COLUMN? Column ((SET DATA)? TYPE Type Rest | SET? Comment)
    | MODIFY COLUMN? !(PARTITION | CONSTRAINT | COMMENT | PRIMARY | DEFAULT | TTL | SETTING) (Elements | ColumnDefinition)
    | (SWAP WITH | REPLACE WITH TABLE | APPEND FROM) From=Table Rest
    | (EXCHANGE | REPLACE | ATTACH) (Brackets | .)*? (WITH TABLE | FROM) From=Table Rest
    | (SWITCH | MOVE PARTITION) (Brackets | .)*? TO TABLE? Target=Table Rest
    | SET LOCATION File
    | SET SCHEMA Target=Table
    | (SET | MODIFY)? Comment
    | SET (TBLPROPERTIES | OPTIONS) '(' Property (',' Property)* ')'
    | ~(AS | SELECT) Rest;
  SameAlteration: !(ADD | DROP | ALTER | MODIFY | CHANGE | RENAME | SET | ALGORITHM | LOCK | ENGINE | COMMENT);
  Rest: (Brackets | ~(',' | SELECT | CREATE | INSERT | ALTER))*;
  OtherObject: PARTITION | PARTITIONS | SUBPARTITION | RANGE | TEMPORARY | CONSTRAINT | PRIMARY | FOREIGN | CHECK
    | UNIQUE | INDEX | ROLLUP | DEFAULT | PROJECTION | SEARCH | ROW;

  Rename: RENAME TABLE? Action=(From=Table TO Target=Table) (',' Action=(From=Table TO Target=Table))*
    | EXCHANGE TABLES Action=(From=Table AND Target=Table);
  Drop: (DROP CreateWord* (TABLE | VIEW | TABLES) | TRUNCATE TABLE?) (IF EXISTS)? ONLY? Table (',' ONLY? Table)*
    (Brackets | DROP STORAGE | ~<opener>)*;
  CommentOn: COMMENT (IF EXISTS)? ON (MATERIALIZED | FOREIGN)? (TABLE | VIEW | COLUMN) Table IS (Comment=<string>+ | NULL);

  Use: USE (ROLE | WAREHOUSE | MODULES | SECONDARY) .+
    | (USE (DATABASE | SCHEMA | CATALOG | NAMESPACE)? | DATABASE | SWITCH | SET (CATALOG | CURRENT? SCHEMA '='?)) SearchPath
    | (ALTER SESSION)? SET (SESSION | LOCAL)? (SEARCH_PATH | CURRENT_SCHEMA) (TO | '=') SearchPath;
  SearchPath: (Table | Table=<string>) (',' (Table | Table=<string>))*;
`;
