import { onGrammar } from './common/common';

export const mysql = onGrammar({
  name: 'mysql',
  grammar: 'mysql',
  lexical: {
    identifierQuotes: '`',
    stringQuotes: '\'"',
    backslashEscapes: true,
    digitsStartNames: true,
    lineComments: ['#'],
  },
  roles: {
    query: 'Query',
    querySpecification: 'Select',
    havingClause: 'Having',
    orderByExpression: 'SortKey',
    expression: 'Expression',
    expressionAtom: 'Expression',
  },
  rules: [
    `
    uid: Identifier;
    columnName: Name;
    columnNamePath: Name;
    functionCall: CASE expression? (WHEN expression THEN expression)+ (ELSE expression)? END;
    expressionAtom ^= BINARY expressionAtom | <variable> ':=' expression | Operand
      | MATCH '(' Expressions ')' AGAINST '(' expressionAtom Ignored=.* ')';
    logicalOperator += '&&' | '||';
    comparisonOperator += '<=' | '>=' | '<>' | '!=' | '<=>';
    jsonOperator: '->' | '->>';
    bitOperator += '<<' | '>>';
    // The arrow is JSON's.
    LambdaArgument: Nothing;
    SpecialCall += CONVERT '(' expression ',' Type Ignored=.* ')' | GET_FORMAT '(' <word> ',' expression ')';

    query: With? queryPrimary (SetOperator queryPrimary)* orderByClause? Limit* Into? Lock*;
    selectStatement: query;
    queryPrimary: querySpecification | Values | TableQuery | '(' query ')';
    querySpecification: SELECT selectSpec* Items Into? (FROM sources)? Where? GroupBy? havingClause? Windows?
      (Ignored=orderByClause? (Limit | Lock)+ &UNION)?;
    sources: Source ((',' | JoinWords | STRAIGHT_JOIN) Source JoinCondition*)*;
    TableHint += indexHint;
    PartitionSpec: TEMPORARY? PARTITION Brackets;
    `,
  ],
});
