import { onGrammar } from './common/common';

export const trino = onGrammar({
  name: 'trino',
  grammar: 'trino',
  lexical: { identifierQuotes: '"`', stringQuotes: "'" },
  roles: {
    query: 'Query',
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
    columnRef: Name;
    type: Type;
    primaryExpression ^= Operand | '(' expression ')';
    primaryExpression += primaryExpression '.' '*';
    timeZoneSpecifier += TIME ZONE primaryExpression;

    with: With;
    queryTerm: queryPrimary (SetOperator queryPrimary)*;
    queryPrimary: querySpecification | Values | TableQuery | '(' query ')';
    selectList: Items;
    groupingElement: Grouping;
    windowDefinition: NamedWindow;
    sources: relation (',' relation)*;
    relation: Source ((CROSS | NATURAL? joinType) JOIN Source JoinCondition*)*;
    // Inline functions are passed over, so a call of one depends on its arguments.
    query += Ignored=((WITH | USING EXTERNAL) FUNCTION (Brackets | ~SELECT)*?) query;
    Window += '(' (PARTITION BY Expressions)? OrderBy? MEASURES Ignored=(Brackets | .)* ')';
    `,
  ],
});
