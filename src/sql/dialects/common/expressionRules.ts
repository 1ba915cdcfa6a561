/** Names, types and calls. Every grammar tries `Operand` before its own operands. */
export const expressionRules = `
  Identifier: <name> | <quoted>;
  AnyName: <word> | <quoted>;
  Name: (Identifier | <variable>) ('.' Identifier)* !'.' | (GROUP | ORDER) &(',' | ')' | FROM | AS | '=');
  Nothing: <never>;
  Expressions: expression (',' expression)*;

  // Text that carries no lineage. It may not hide a query.
  Brackets: '(' (Brackets | ~SELECT)* ')' | '[' (Brackets | ~(SELECT | ']'))* ']' | HalfOpenRange;
  HalfOpenRange: '[' Brackets ',' Brackets ')';
  UpToComma: (Brackets | ~(',' | SELECT))*;

  Operand: Interval | TypedLiteral | Collection | NEXT VALUE FOR Ignored=Name | Name !('(' | <string>) | Call;
  TypedLiteral:
    (DATE | TIME | TIMESTAMP | DATETIME | TIMESTAMPTZ | TIMESTAMP_LTZ | TIMESTAMP_NTZ | DECIMAL | NUMERIC | JSON)
    TimeZone? (<string> | <placeholder> | <variable>);
  Collection: (ARRAY | MAP) Ignored=Angles? '[' Expressions? ']';
  Interval: INTERVAL (expression TimeUnit (('-' | '+')? (<number> | <string>) TimeUnit)* | <string>);
  TimeUnit: UnitWord ('(' <number> ')')? (TO UnitWord ('(' <number> ')')?)?;
  UnitWord: YEAR | YEARS | QUARTER | QUARTERS | MONTH | MONTHS | WEEK | WEEKS | DAY | DAYS | HOUR | HOURS | MINUTE
    | MINUTES | SECOND | SECONDS | MILLISECOND | MILLISECONDS | MICROSECOND | MICROSECONDS | NANOSECOND | NANOSECONDS
    | YEAR_MONTH | DAY_HOUR | DAY_MINUTE | DAY_SECOND | HOUR_MINUTE | HOUR_SECOND | MINUTE_SECOND;

  Type: !SELECT AnyName ('.' AnyName)* (PRECISION | VARYING | CHAR | CHARACTER | RAW)? Angles? Brackets? TypeSuffix*
    | INTERVAL TimeUnit | (SIGNED | UNSIGNED) (INT | INTEGER);
  TypeSuffix: TimeZone | UNSIGNED | SIGNED | ZEROFILL | ARRAY | MULTISET | '[' <number>? ']' | '%' (TYPE | ROWTYPE);
  TimeZone: (WITH | WITHOUT) LOCAL? TIME ZONE;
  Angles: '<' InAngles ('>' | '<' InAngles '>>') | '<>';
  InAngles: (Angles | Brackets | ~('<' | '>' | '>>'))*;

  Call: SpecialCall | Identifier ('.' Identifier)* '(' Arguments? CallOption* ')' CallSuffix*;
  SpecialCall: EXTRACT '(' (AnyName | <string>) Brackets? FROM expression ')'
    | TRIM '(' (BOTH | LEADING | TRAILING) expression? FROM? expression ')'
    | TRIM '(' FROM expression ')'
    | (CAST | TRY_CAST | SAFE_CAST) '(' expression AS Type Ignored=(. | Brackets)* ')';
  Arguments: (DISTINCT | ALL | UNIQUE)? Argument (',' Argument)*;
  Argument: Name &(',' | ')')
    | <string> ':' expression
    | KEY expression (VALUE | IS) expression
    | (Alias=AnyName ('=>' | ':='))? (TableArgument | LambdaArgument | Star | expression | query) ArgumentTail*;
  ArgumentTail: AS Type | (FROM | FOR | IN | IS | PLACING | VALUE | PASSING) expression | TO TimeUnit;
  LambdaArgument: Lambda;
  Lambda: (Column=Identifier | Columns) '->' expression;
  TableArgument: TABLE (Table | '(' (query | Table) ')') Ignored=(PARTITION BY Expressions)? Ignored=OrderBy?;
  CallOption: NullTreatment | OrderBy | (LIMIT | SEPARATOR) Ignored=expression | HAVING (MAX | MIN) SortKey | JsonColumns
    | Ignored=((RETURNING | FORMAT | ABSENT | NULL | EMPTY | ERROR | NO | INDENT | DEFAULT | WITH | WITHOUT | ON | USING) (. | Brackets)*);
  CallSuffix: OVER Window | FILTER '(' (Where | Where=expression) ')' | NullTreatment | FROM (FIRST | LAST) &(OVER | IGNORE | RESPECT)
    | WITHIN GROUP '(' OrderBy ')' | KEEP '(' DENSE_RANK (FIRST | LAST) OrderBy ')';
  NullTreatment: (IGNORE | RESPECT) NULLS;

  Window: Column=Identifier
    | '(' Column=Identifier? ((PARTITION | DISTRIBUTE | CLUSTER) BY Expressions)? ((ORDER | SORT) BY SortKeys)?
      ((ROWS | RANGE | GROUPS) Ignored=(. | Brackets)*)? ')';

  Star: (Identifier '.')* '*' StarOption*;
  StarOption: (EXCEPT | EXCLUDE) Columns | EXCLUDE Columns=Column | ILIKE <string> | REPLACE '(' Items ')'
    | RENAME (Action=(Column AS? Column) | '(' Action=(Column AS? Column) (',' Action=(Column AS? Column))* ')');
`;
