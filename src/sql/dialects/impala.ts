import { onGrammar } from './common/common';

export const impala = onGrammar({
  name: 'impala',
  grammar: 'impala',
  lexical: { identifierQuotes: '`', stringQuotes: '\'"', backslashEscapes: true, digitsStartNames: true },
  roles: {
    queryStatement: 'Query',
    querySpecification: 'Select',
    whereClause: 'Where',
    havingClause: 'Having',
    groupBy: 'GroupBy',
    sortItem: 'SortKey',
    booleanExpression: 'Expression',
    primaryExpression: 'Expression',
  },
  rules: [
    `
    identifier: Identifier;
    columnName: Name;
    columnItem: expression;
    type: Type;
    primaryExpression ^= Operand | '(' expression ')';
    valueExpression += ('~' | '!') valueExpression | valueExpression (DIV | '&' | '|' | '^' | '<=>') valueExpression;
    predicate += NOT (REGEXP | IREGEXP) valueExpression;

    query: queryStatement;
    with: With;
    Cell += expression AS <string>;
    queryTerm: queryPrimary ((Ignored=OrderBy? Limit)? SetOperator queryPrimary)*;
    queryPrimary: querySpecification | Values | TableQuery | '(' query ')';
    selectList: Items;
    groupingElement: Grouping (WITH (ROLLUP | CUBE))?;
    sources: relation (',' relation)*;
    relation: Source ((CROSS | joinType) JOIN JoinHint? Source JoinCondition?)*;
    `,
  ],
});
