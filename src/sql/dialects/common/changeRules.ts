/** Statements that change rows. They are written once, as the union of all dialects' forms. */
export const changeRules = `
  Change: Insert | Update | Delete | Merge;
  ChangeTail: Ignored=OrderBy? Limit? Returning? Ignored=StatementHint*;
  StatementHint: LOG ERRORS (Brackets | .)*;
  Returning: RETURNING Items;
  Assignments: Assignment (',' Assignment)*;
  Assignment: (Column (&'[' Brackets)* | Column=<variable> | Columns) (('+' | '-' | '*' | '/' | '|' | '&')? '=' | ':=')
    expression;

  Insert: With? EXECUTE? Target=InsertTarget (Values | Values=(VALUE Rows) | query | DEFAULT VALUES | SET Assignments)
    Upsert? ChangeTail;
  InsertTarget: (INSERT | REPLACE | UPSERT) InsertWord*
    (LOCAL? DIRECTORY (Directory StorageClause*? | USING . OPTIONS '(' . '='? File (Brackets | .)* ')')
    | Table TargetOption*);
  InsertWord: INTO | OVERWRITE | TABLE | IGNORE | LOW_PRIORITY | HIGH_PRIORITY | DELAYED | OR <word>;
  TargetOption: Columns | '(' ')' | PartitionSpec | IF NOT EXISTS | BY (NAME | POSITION) | OVERRIDING <word> VALUE
    | REPLACE Ignored=(Where | USING Columns) | '[' <word> ']' | Alias | AS &(SELECT | WITH);
  PartitionSpec: PARTITION '(' Partition (',' Partition)* ')';
  Partition: Column ('=' Ignored=expression | (IN | BETWEEN) UpToComma)?;
  Upsert: Alias Ignored=Columns? | (Alias Ignored=Columns?)? ON DUPLICATE KEY UPDATE (NOTHING | Assignments)
    | ON CONFLICT Ignored=(Brackets | ~DO)* DO (NOTHING | UPDATE SET Assignments Where?);

  // Hive's FROM … INSERT … INSERT …, and Oracle's and Snowflake's INSERT ALL.
  MultiInsert: With? FROM From=sources Insert=(Target=InsertTarget query)+
    | INSERT OVERWRITE? (ALL | FIRST) ((WHEN Where=expression THEN | ELSE)? Insert=(Target=(INTO Table Columns?) Values?))+
      From=query;

  Update: With? UPDATE UpdateWord* Target=sources (FROM From=sources)? SET Assignments ChangeSources? Where? ChangeTail;
  UpdateWord: LOW_PRIORITY | IGNORE | QUICK;
  ChangeSources: (FROM | USING) From=sources;
  Delete: With? DELETE UpdateWord*
    (FROM Target=sources | Target=(DeletedTable (',' DeletedTable)*) &FROM | Target=Source) ChangeSources? Where? ChangeTail;
  DeletedTable: Table=(Identifier ('.' Identifier)*) ('.' '*')? Alias?;

  Merge: With? MERGE UpdateWord* (WITH SCHEMA EVOLUTION)? INTO? Target=Source USING From=sources
    (ON Where=expression | USING Ignored=Columns) Action=MergeAction+ ChangeTail;
  MergeAction: WHEN NOT? MATCHED (BY (SOURCE | TARGET))? (AND Where=expression)? THEN (
      UPDATE (SET Assignments | SET? '*' | ALL? BY NAME)?
    | INSERT (Columns? (OVERRIDING <word> VALUE)? Values | '*' | ROW | ALL? BY NAME | Values=(DEFAULT VALUES))?
    | DELETE | DO NOTHING
  ) Where? (DELETE Where)?;

  // Between tables and files.
  Copy: COPY INTO? Target=CopyEnd FROM (STDIN | PROGRAM <string> | From=CopyEnd) CopyOptions
    | COPY From=CopyEnd TO (STDOUT | PROGRAM <string> | Target=File) CopyOptions
    | LOAD (DATA | XML) <word>*? (INPATH | INFILE) From=File (OVERWRITE | REPLACE | IGNORE)? INTO TABLE
      Target=(Table PartitionSpec? (~SET*? Columns=LoadedColumns)?) CopyOptions
    | UNLOAD '(' From=(query | Query=<string>) ')' TO Target=File CopyOptions
    | EXPORT TABLE From=Table Ignored=PartitionSpec? TO Target=File CopyOptions
    | IMPORT EXTERNAL? TABLE Target=Table Ignored=PartitionSpec? FROM From=File CopyOptions;
  LoadedColumns: '(' (Column | <variable>) (',' (Column | <variable>))* ')';
  CopyEnd: File | Table Columns? | '(' query ')';
  CopyOptions: (Brackets | ~<opener>)*;
`;
