import { onGrammar } from './common/common';

export const spark = onGrammar({
  name: 'spark',
  grammar: 'spark',
  lexical: { identifierQuotes: '`', stringQuotes: '\'"', backslashEscapes: true, digitsStartNames: true },
  roles: {
    query: 'Query',
    querySpecification: 'Select',
    whereClause: 'Where',
    havingClause: 'Having',
    joinCriteria: 'JoinCondition',
    sortItem: 'SortKey',
    clusterOrDistributeBy: 'SortKey',
    limitClause: 'Ignored',
    booleanExpression: 'Expression',
    primaryExpression: 'Expression',
  },
  rules: [
    `
    identifier: Identifier;
    identifierList: Columns;
    columnName: Name;
    columnNamePath: Name;
    dataType: Type;
    windowSpec: Window;
    namedExpression: Item;
    primaryExpression ^= Operand | '(' expression ')';
    primaryExpression += primaryExpression '::' Type;
    valueExpression += valueExpression ('<<' | '>>') valueExpression;

    ctes: With;
    queryTerm: queryPrimary (SetOperator queryPrimary)*;
    queryPrimary: querySpecification | Values TableAlias? | TableQuery | '(' query ')';
    querySpecification += fromClause (transformClause | selectClause) LateralView* whereClause? GroupBy? havingClause?;
    selectList: Items;
    transformClause: Transform;
    aggregationClause: GroupBy;
    havingClause += QUALIFY booleanExpression;
    windowClause: Having? Windows | Having;
    lateralView: LateralView;
    fromClause: FROM sources;
    sources: relation (',' relation)*;
    relation: relationPrimary (joinRelation SourceSuffix*)*;
    relationPrimary: Source;
    `,
  ],
});
