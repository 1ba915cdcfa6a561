import { derive } from './dialect';
import { spark } from './spark';

const expressions = `
  primaryExpression ^= <variable> ':=' expression | '[' Expressions? ','? ']' | '{' (Entry (',' Entry)* ','?)? '}' | '{' FN expression '}'
    | '{' (D | T | TS) <string> '}' | (PRIOR | CONNECT_BY_ROOT | BINARY) &(<alias> | <quoted>) primaryExpression
    | (STRUCT | ARRAY) Ignored=Angles '(' (Arguments | query)? ')' | MAP '{' (Entry (',' Entry)*)? '}';
  primaryExpression += primaryExpression '[' (<number> ':' expression | expression | expression? ':' expression? | expression? <variable> | '*') ']'
    | primaryExpression ':' AnyName
    | primaryExpression '.' ('*' Ignored=StarOption* | Call | <number>)
    | primaryExpression COLLATE (AnyName | <string>)
    | primaryExpression AT (TIME ZONE primaryExpression | LOCAL)
    | primaryExpression '(' '+' ')';
  // Teradata's output phrases.
  Item ^= Name '(' (TITLE | FORMAT) <string> ')' ItemAlias?;
  Entry: (AnyName | <string> | <number>) ':' expression | Star;
  literalType: Nothing;
  valueExpression += valueExpression (Operator | '!' ('<' | '>') | '<' '>' | ('<' | '>' | '!') '=') valueExpression;
  Operator: <operator> | '->' | '->>' | '#>' | '#>>' | '@>' | '<@' | '&&' | '~' | '~*' | '!~' | '!~*' | '~~' | '^='
    | MOD | XOR | MATCH | NOT '=' | '^' '@' | OVERLAPS | '*' '*' | '/' '/';
  predicate += NOT? (SIMILAR TO | GLOB | MEMBER OF?) valueExpression (ESCAPE <string>)?
    | GLOBAL? NOT? IN (primaryExpression | '(' ')')
    | NOT? (LIKE | ILIKE) (ANY | ALL | SOME)? primaryExpression (ESCAPE primaryExpression)?
    | IS NOT? (JSON | NAN | EMPTY | <string> | <number>) | NOT NULL | ISNULL | NOTNULL;
  // An arrow before a string is JSON's.
  Lambda: (Column=Identifier | Columns) '->' !<string> expression;
  SpecialCall += (XMLELEMENT | XMLPI) '(' NAME? AnyName (',' Argument)* ')';
  Name += Identifier ('.' (Identifier | <number>))+ !'.';
  Arguments += Argument (',' Argument)* ',';
`;

const queries = `
  querySpecification: selectClause Into? (fromClause | LateralView+)? SelectPart*
    | transformClause fromClause? SelectPart*
    | fromClause (selectClause | transformClause) SelectPart*;
  selectClause: SELECT SelectWord* Items (',' &(<end> | ')'))?;
  SelectWord: DISTINCT ON SortKey=('(' Expressions ')') | DISTINCT | ALL | UNIQUE | Top | AS (STRUCT | VALUE);
  Top: TOP (<number> | '(' Ignored=expression ')') PERCENT? (WITH TIES)?;
  SelectPart: Where | GroupBy | Having | Windows | Where=((START WITH | CONNECT BY NOCYCLE?) expression);
  queryOrganization: (OrderBy | (CLUSTER | DISTRIBUTE | SORT) BY SortKeys | Limit | Lock | QueryOption)*;
  QueryOption: Into;
  queryTerm: queryPrimary ((Ignored=OrderBy? Limit)? (FULL | LEFT | INNER)? OUTER? SetOperator queryPrimary)*;
  sources: relation (',' relation)* (',' &(WHERE | <end>))?;

  relation: Source (JoinWords Source (JoinCondition SourceSuffix*)*)*;
  JoinWords += (CROSS | OUTER) APPLY | ASOF (LEFT | INNER)? JOIN | STRAIGHT_JOIN;
  SourceBody ^= '{' OJ sources '}';
  TableHint += WITH '(' <word> (Brackets | .)* ')' | (USE | IGNORE | FORCE) (INDEX | KEY) Brackets
    | INDEXED BY Column | NOT INDEXED | AT (SNAPSHOT | TIMESTAMP | BRANCH | TAG | COMMIT) .
    | SAMPLE <word>? Brackets ((SEED | REPEATABLE) Brackets)?;
  TargetOption += WITH Brackets;
`;

/**
 * The standard, and whatever else can be added to it without changing the meaning of anything. It reads files that
 * show no sign of their dialect, and it is what the dialects without a grammar of their own start from.
 */
export const ansi = derive(spark, {
  name: 'ansi',
  lexical: { identifierQuotes: '"`', stringQuotes: "'", backslashEscapes: false },
  rules: [expressions, queries],
  habits: { recursesUnasked: true },
});
