import { derive } from './dialect';
import { mysql } from './mysql';

export const doris = derive(mysql, {
  name: 'doris',
  rules: [
    `
    LambdaArgument: Lambda;
    expressionAtom += '[' Expressions? ']' | '{' (expression ':' expression ','?)* '}'
      | expressionAtom '[' expression (':' expression)? ']' | expressionAtom '.' Identifier;
    comparisonOperator += '==' | MATCH | MATCH_ANY | MATCH_ALL | MATCH_PHRASE | MATCH_PHRASE_PREFIX | MATCH_REGEXP;
    havingClause += QUALIFY expression;
    TableHint += (TEMPORARY? (PARTITION | PARTITIONS) | TABLET) Brackets | '[' <word> ']';

    TargetOption += WITH LABEL Identifier | PROPERTIES Brackets;
    Constraint += INDEX Identifier &'(';
    Copy += LOAD LABEL Ignored=Table '(' <word>*? INFILE '(' From=File .* ')' NEGATIVE? INTO TABLE Target=Table
      (Brackets | .)* ')' CopyOptions
      | CREATE ROUTINE LOAD Ignored=Table ON Target=Table (Brackets | ~FROM)* FROM KAFKA
        From=('(' Property (',' Property)* ')') CopyOptions;
    `,
  ],
});
