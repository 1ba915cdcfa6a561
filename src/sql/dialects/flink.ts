import { onGrammar } from './common/common';

export const flink = onGrammar({
  name: 'flink',
  grammar: 'flink',
  lexical: { identifierQuotes: '"`', stringQuotes: "'" },
  roles: {
    queryStatement: 'Query',
    selectStatement: 'Select',
    whereClause: 'Where',
    havingClause: 'Having',
    booleanExpression: 'Expression',
    primaryExpression: 'Expression',
  },
  rules: [
    `
    identifier: Identifier;
    columnName: Name;
    columnNamePath: Name;
    dereferenceDefinition: Name;
    columnType: Type;
    functionCallExpression: Call;
    comparisonOperator += '<=' | '>=' | '<>' | '!=' | '<=>';
    primaryExpression ^= Operand | '(' Expressions ')';
    primaryExpression += primaryExpression '.' Identifier;

    query: queryStatement;
    queryStatement: With? queryPrimary (SetOperator queryPrimary)* OrderBy? Limit*;
    queryPrimary: selectStatement | Values | TableQuery | '(' query ')';
    selectList: Items;
    fromClause: FROM sources;
    groupByClause: GroupBy;
    windowClause: Windows Having? | Having;
    sources: Source ((',' | JoinWords) Source JoinCondition*)*;
    `,
  ],
});
