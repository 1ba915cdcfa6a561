import { onGrammar } from './common/common';

export const postgresql = onGrammar({
  name: 'postgresql',
  grammar: 'postgresql',
  lexical: { identifierQuotes: '"', stringQuotes: "'", dollarQuotes: true, nestedComments: true },
  roles: {
    selectStmt: 'Query',
    distinctClause: 'SortKey',
    whereClause: 'Where',
    havingClause: 'Having',
    sortBy: 'SortKey',
    booleanExpression: 'Expression',
    primaryExpression: 'Expression',
  },
  rules: [
    `
    identifier: Identifier;
    colId: Identifier;
    columnName: Name;
    columnNamePath: Name;
    columnExprNoParen: expression;
    typename: Type;
    func_expr: Call | funcExprCommonSubExpr;
    primaryExpression ^= <string>+ | Operand;
    primaryExpression += primaryExpression indirectionEl | primaryExpression COLLATE Ignored=Name
      | primaryExpression (ISNULL | NOTNULL);
    qualOp += '|>' | '^=';
    predicate += IS NOT? (TRUE | FALSE | UNKNOWN | JSON <word>?) | NOT? BETWEEN SYMMETRIC valueExpression AND valueExpression;
    // The arrow is JSON's.
    LambdaArgument: VARIADIC expression;
    SpecialCall += (XMLELEMENT | XMLPI) '(' NAME AnyName (',' Argument)* ')';

    query: selectStmt;
    selectStmt: With? selectClause sortClause? (Limit | Lock)*;
    selectWithParens: '(' query ')';
    selectClause: simpleSelect (SetOperator simpleSelect)*;
    simpleSelect: Select | Values | TableQuery | selectWithParens;
    Select: SELECT (ALL | distinctClause)? Items? Into? fromClause? whereClause? GroupBy? havingClause? Windows?;
    fromList: sources;
    sources: Source ((',' | JoinWords) Source JoinCondition*)*;
    TableFunction += ROWS FROM '(' Call (',' Call)* ')' (WITH ORDINALITY)?;
    // The scanner takes JSON's ? for a parameter.
    primaryExpression += primaryExpression '@'? <variable> ('|' | '&')? primaryExpression;
    `,
  ],
});
