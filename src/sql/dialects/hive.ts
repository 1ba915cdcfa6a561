import { onGrammar } from './common/common';

export const hive = onGrammar({
  name: 'hive',
  grammar: 'hive',
  lexical: { identifierQuotes: '`', stringQuotes: '\'"', backslashEscapes: true, digitsStartNames: true },
  roles: {
    query: 'Query',
    whereClause: 'Where',
    havingClause: 'Having',
    qualifyClause: 'Having',
    columnRefOrder: 'SortKey',
    clusterByClause: 'SortKey',
    distributeByClause: 'SortKey',
    expression: 'Expression',
    whenExpression: 'Expression',
    caseExpression: 'Expression',
  },
  rules: [
    `
    id_: Identifier;
    columnName: Name;
    columnNamePath: Name;
    atomExpression: Operand | constant | caseExpression | whenExpression | '(' Expressions ')' | subQueryExpression;
    subQueryExpression: '(' query ')';

    query: With? selectStatement;
    atomSelectStatement: Select | '(' query ')' | Values;
    Select: (selectClause (FROM sources | LateralView+)? | FROM sources selectClause) whereClause? GroupBy? havingClause?
      Windows? qualifyClause?;
    selectClause: Transform | SELECT (ALL | DISTINCT)? Items;
    setOperator: SetOperator;
    limitClause: Limit+;
    sources: Source (joinToken Source (JoinCondition SourceSuffix*)?)*;
    `,
  ],
});
