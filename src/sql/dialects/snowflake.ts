import { ansi } from './ansi';
import { derive } from './dialect';

export const snowflake = derive(ansi, {
  name: 'snowflake',
  lexical: { backslashEscapes: true, dollarQuotes: true, lineComments: ['//'], digitsStartNames: false },
  habits: { useNamesCatalog: true },
  words: { clauseWords: 'MATCH_CONDITION' },
  rules: [
    `
    // A stage: @db.schema.stage/path, @%table or @~
    File += (<variable> | '@') (('/' | '.' | '%' | '-' | '=') InPath | ~(',' | <word>))* !('.' | '/');
    InPath: !(FROM | FILES | PATTERN | FILE_FORMAT | ON_ERROR | FORCE | PURGE | MATCH_BY_COLUMN_NAME | AS) <word>;
    Name += Identifier '.' <variable>;
    primaryExpression += primaryExpression <variable>;
    Lambda += (Column=Identifier Type | Columns=TypedColumns) '->' expression;
    SourceBody ^= TABLE '(' Table=(<string> | <variable> | <word>) ')'
      | SEMANTIC_VIEW '(' Table Ignored=(Brackets | .)* ')' | File Ignored=Brackets;
    TableHint += (AT | BEFORE | CHANGES | END) Brackets;
    JoinCondition += MATCH_CONDITION '(' expression ')';
    Create += CREATE (OR REPLACE)? STREAM (IF NOT EXISTS)? Table ~ON* ON <word> <word>*? Mirrored=Table CopyOptions;
    JoinWords += NATURAL? (INNER | CROSS | (LEFT | RIGHT | FULL) OUTER?)? DIRECTED JOIN;
    Call += Identifier ('.' Identifier)* '!' Identifier '(' Arguments? ')';
    Copy += COPY INTO Target=Table !FROM (Brackets | ~(FROM | <opener>))*;
    `,
  ],
});
