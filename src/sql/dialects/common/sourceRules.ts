/** What may stand in a FROM clause. The lowering reads these as a flat run: a source, its alias, its condition. */
export const sourceRules = `
  Source: LATERAL? SourceBody TableOption* (Reshape TableOption*)? (TableAlias TableOption*)? SourceSuffix*;
  SourceBody: '(' query ')' | '(' sources ')' | Values | TableFunction | ONLY? Table '*'? | File;
  TableAlias: Alias (Columns | Columns=TypedColumns)? | AS Columns=TypedColumns
    | Alias=<name> &(ON | WHERE | ',' | ')');
  SourceSuffix: Reshape TableAlias? | WITH OFFSET Position=Alias? | LateralView;
  Reshape: Pivot | Unpivot | Match;
  LateralView: LATERAL VIEW OUTER? TableFunction=Call (&(<alias> | <quoted>) Alias)?
    ((AS | &<alias>) Columns=(Column (',' Column)*))?;

  Table: (TablePart | ORDER | GROUP) ('.' TablePart | '..' TablePart | '.' <number>)* !'.'
    | IDENTIFIER '(' (<string> | <variable> | <placeholder>) ')';
  TablePart: Identifier;
  File: <string>;
  Directory: File=(<string> | <placeholder>);
  TableOption: Ignored=TableHint;
  TableHint: TABLESAMPLE <word>? Brackets ((REPEATABLE | SEED) Brackets)?
    | FOR? (SYSTEM_TIME | SYSTEM_VERSION | TIMESTAMP | VERSION) AS OF expression
    | PARTITION Brackets;

  TableFunction: (TABLE '(' Call ')' | !(IDENTIFIER | TABLE | ONLY) Call) (WITH ORDINALITY)?;
  JsonColumns: COLUMNS ('(' JsonColumn (',' JsonColumn)* ')' | JsonColumn (',' JsonColumn)*);
  JsonColumn: NESTED PATH? <string> (AS AnyName)? JsonColumns | Column UpToComma;

  JoinWords: NATURAL? (INNER | CROSS | (LEFT | RIGHT | FULL)? (OUTER | SEMI | ANTI)?) JOIN JoinHint?;
  JoinHint: '[' (SHUFFLE | NOSHUFFLE | BROADCAST | BUCKET | COLOCATE) ']';
  JoinCondition: ON expression | USING Columns;

  Pivot: PIVOT XML? '(' Items ','? FOR (PivotKey PivotValues)+ Ignored=(DEFAULT ON NULL Brackets)? GroupBy? ')';
  PivotKey: Name | '(' Name (',' Name)* ')';
  PivotValues: IN ('(' (ANY Ignored=OrderBy? | Ignored=query | Row=Item (',' Row=Item)*) ')' | Identifier);
  Unpivot: UNPIVOT ((INCLUDE | EXCLUDE) NULLS)? '(' (Columns=Column | Columns) FOR (Column | '(' Column ')')
    IN '(' UnpivotGroup (',' UnpivotGroup)* ')' ')';
  UnpivotGroup: Row=(Name | '(' Name (',' Name)* ')') UpToComma;
  Match: MATCH_RECOGNIZE '(' GroupBy=(PARTITION BY Expressions)? OrderBy? (MEASURES Measure (',' Measure)*)?
    Row=(ALL ROWS)? Ignored=(Brackets | ~DEFINE)* (DEFINE Identifier AS Where=expression (',' Identifier AS Where=expression)*)? ')';
  Measure: (RUNNING | FINAL)? Item=(expression Alias);
`;
