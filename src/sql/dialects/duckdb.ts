import { ansi } from './ansi';
import { derive } from './dialect';

export const duckdb = derive(ansi, {
  name: 'duckdb',
  lexical: { dollarQuotes: true, nestedComments: true, digitsStartNames: false },
  habits: { recursesUnasked: false },
  words: { clauseWords: 'POSITIONAL' },
  rules: [
    `
    Item ^= Alias=Identifier ':' expression;
    Star += COLUMNS '(' (<string> | '*' StarOption*) ')';
    Lambda += LAMBDA Columns=(Column (',' Column)*) ':' expression;
    primaryExpression += '[' Lambda=(expression FOR Column (',' Column)? IN expression (IF expression)?) ']';
    primaryExpression += '@' primaryExpression;
    Argument += '*' Star;
    Grouping += ALL;

    querySpecification += fromClause SelectPart*;
    SelectPart += USING SAMPLE Ignored=(Brackets | <number> | '%' | PERCENT | ROWS | RESERVOIR | REPEATABLE)+;
    Limit += LIMIT <number> ('%' | PERCENT);
    JoinWords += POSITIONAL JOIN;
    TableHint += AT Brackets;
    // PIVOT and UNPIVOT as queries of their own.
    querySpecification += PIVOT SourceBody TableAlias?
      Pivot=(ON valueExpression PivotValues? (',' valueExpression PivotValues?)* (USING Items)? GroupBy?)
      | UNPIVOT SourceBody TableAlias? Unpivot=(ON Unpivoted (',' Unpivoted)* 
        (INTO NAME Column (VALUE | VALUES) Columns=(Column (',' Column)*))?);
    Unpivoted: Row=(Star | Name | '(' Name (',' Name)* ')') Ignored=Alias?;
    `,
  ],
});
