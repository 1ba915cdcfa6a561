/** The clauses of a query, for the grammars to call where their own are missing or too strict. */
export const queryRules = `
  With: WITH RECURSIVE? Cte (',' RECURSIVE? Cte)*;
  Cte: Alias=(Identifier | ORDER | GROUP) Columns? (USING KEY Brackets)? AS? (NOT? MATERIALIZED)? '(' (query | Change) ')' Ignored=CteOption*;
  CteOption: (SEARCH | CYCLE) ~(SET | SELECT)+ SET Identifier (TO . DEFAULT .)? (USING Identifier)?;

  Items: Item (',' Item)* (',' &FROM)?;
  Item: Name &(',' | FROM | AS) ItemAlias? | Star | expression ItemAlias?;
  ItemAlias: Alias | AS Columns | Alias=<string> | Alias=<name> &(',' | FROM);
  // A name such as 7d is scanned as a typed number.
  Alias: AS !SELECT (AnyName | <string> | !<variable> <number>) | <alias> | <quoted>;
  Column: Identifier ('.' Identifier)*;
  Columns: '(' Column (',' Column)* ')';
  TypedColumns: '(' Column UpToComma (',' Column UpToComma)* ')';

  // Hive's scripts: every column that comes out may depend on all that go in.
  Transform: (SELECT TRANSFORM '(' Items ')' | (MAP | REDUCE) Items) Ignored=RowFormat? USING <string>
    (AS (Columns=TypedColumns | Columns=(Column (&<alias> Type)? (',' Column (&<alias> Type)?)*)))? Ignored=RowFormat?;
  RowFormat: (ROW FORMAT | RECORDWRITER | RECORDREADER) (Brackets | ~(USING | FROM | SELECT))*;

  Into: INTO (OUTFILE | DUMPFILE) File (Brackets | ~(FROM | SELECT))*
    | INTO (LOCAL | GLOBAL | TEMP | TEMPORARY | UNLOGGED)* TABLE? Table;

  Where: WHERE (CURRENT OF Identifier | expression);
  GroupBy: GROUP BY (DISTINCT | ALL)? Grouping ((',' | &GROUPING) Grouping)* (WITH (ROLLUP | CUBE | TOTALS))*
    (&GROUPING Grouping)?;
  Grouping: (GROUPING SETS | ROLLUP | CUBE)? '(' (Grouping (',' Grouping)*)? ')'
    | !(GROUPING | ROLLUP | CUBE) expression (ASC | DESC)? | (ROLLUP | CUBE | GROUPING) &(',' | <end>);
  Having: (HAVING | QUALIFY) expression;
  Windows: WINDOW NamedWindow (',' NamedWindow)*;
  NamedWindow: Alias=Identifier AS Window;

  OrderBy: ORDER SIBLINGS? BY SortKeys;
  SortKeys: SortKey (',' SortKey)*;
  SortKey: expression (ASC | DESC | USING .)? (NULLS (FIRST | LAST))?;
  Limit: LIMIT Ignored=expression (',' Ignored=expression)? | OFFSET Ignored=expression (ROW | ROWS)?
    | FETCH (FIRST | NEXT)? (!(ROW | ROWS) Ignored=expression)? PERCENT? (ROW | ROWS) (ONLY | WITH TIES)?;
  Lock: FOR (UPDATE | SHARE | NO KEY UPDATE | KEY SHARE | READ ONLY) (OF Ignored=(Column (',' Column)*))?
    (NOWAIT | WAIT <number> | SKIP LOCKED)? | LOCK IN SHARE MODE;
  SetOperator: (UNION | INTERSECT | EXCEPT | MINUS) (ALL | DISTINCT)? (BY NAME | STRICT? CORRESPONDING)?
    ((BY | ON) Ignored=Columns)?;

  Values: VALUES Rows;
  Rows: Row (',' Row)*;
  Row: ROW? '(' (Cell (',' Cell)*)? ')' | expression;
  Cell: Expression=(<number> | <string> | NULL) &(',' | ')') | expression (AS Ignored=AnyName)?;
  TableQuery: TABLE Table;
`;
