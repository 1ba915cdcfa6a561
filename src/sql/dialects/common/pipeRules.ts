/** BigQuery's pipe syntax, which Spark took over. */
export const pipeRules = `
  querySpecification += fromClause &('|>' | ')' | <end>);
  Pipe: '|>' (SELECT DISTINCT? Items | EXTEND Items | SET PipeAssignment (',' PipeAssignment)*
    | DROP Column (',' Column)* | RENAME Action=(Column AS? Column) (',' Action=(Column AS? Column))*
    | AGGREGATE Items? GroupBy=(GROUP (AND ORDER)? BY Items)? | Where | OrderBy | Limit | DISTINCT | AS Identifier
    | UNION (ALL | DISTINCT) '(' query ')' (',' '(' query ')')* | JoinWords Source JoinCondition?);
  PipeAssignment: Item=(Alias=Identifier '=' expression);
  QueryOption += Pipe;
`;
