import { ansi } from './ansi';
import { derive } from './dialect';

export const clickhouse = derive(ansi, {
  name: 'clickhouse',
  lexical: { backslashEscapes: true, dollarQuotes: true, lineComments: ['#', '//'] },
  habits: { recursesUnasked: false },
  words: { clauseWords: 'ALL ANY ARRAY FINAL FORMAT GLOBAL PREWHERE SAMPLE SETTINGS' },
  rules: [
    `
    With: WITH RECURSIVE? (Cte | Constant) (',' (Cte | Constant))*;
    Constant: expression Alias;
    CallSuffix += '(' Arguments? ')';
    primaryExpression += '(' expression AS AnyName ')' | '{' Ignored=(Identifier ':' Type) '}';
    valueExpression += valueExpression <variable> expression (':' expression | <variable>);
    StarOption += EXCEPT Columns=Column | APPLY (Brackets | Identifier);
    SortKey += expression (ASC | DESC)? WITH FILL ((FROM | TO | STEP) Ignored=expression)*
      (INTERPOLATE Brackets?)?;

    SelectPart += Where=(PREWHERE expression);
    QueryOption += BY SortKeys | Settings | FORMAT <word> | WITH (TIES | TOTALS);
    Settings: SETTINGS Ignored=Expressions;
    TableHint += FINAL | SAMPLE expression (OFFSET expression)?;
    SourceSuffix += LEFT? ARRAY JOIN ArrayJoin=Items;
    JoinWords: GLOBAL? (ANY | ALL | ASOF | INNER | CROSS | LEFT | RIGHT | FULL | OUTER | SEMI | ANTI | PASTE)* JOIN;
    JoinCondition += USING Columns=(Column (',' Column)*);

    TargetOption += Settings;
    Insert += Target=InsertTarget FORMAT (Brackets | .)*;
    CreateClause ^= TO Target=Table Elements? | AS !(SELECT | WITH) Like=Table !'(';
    StorageClause += DELETE | AS <word> Brackets;
    ColumnOption ^= (MATERIALIZED | ALIAS) Computed=expression;
    Constraint: CONSTRAINT | PRIMARY KEY | PROJECTION Identifier '(' Ignored=query ')' | INDEX Identifier (Brackets | .)*? TYPE;
    Update += ALTER TABLE Target=Table (ON CLUSTER .)? UPDATE Assignments Where;
    Delete += ALTER TABLE Target=Table (ON CLUSTER .)? DELETE Where;
    Call += (AND | OR) '(' Arguments ')';
    Star += COLUMNS '(' <string> ')' StarOption*;
    TablePart += '{' Identifier ':' Identifier '}';
    Delete += DELETE FROM Target=Table ON CLUSTER . Where;
    InsertTarget ^= INSERT INTO TABLE? FUNCTION <word> '(' File (Brackets | .)* ')' Ignored=(PARTITION BY expression)?
      Settings?;
    Create += CreateOpening DICTIONARY (IF NOT EXISTS)? Table (ON CLUSTER .)? Elements (Brackets | .)*;
    `,
  ],
});
