import { ansi } from './ansi';
import { derive } from './dialect';

export const duckdb = derive(ansi, {
  name: 'duckdb',
  lexical: { dollarQuotes: true, nestedComments: true, digitsStartNames: false },
  habits: { recursesUnasked: false, renameKeepsSchema: true },
  words: { clauseWords: 'POSITIONAL' },
  rules: [
    `
    Item ^= Alias=Identifier ':' expression;
    Star += COLUMNS '(' (<string> | '*' StarOption*) ')';
    Lambda += LAMBDA Columns=(Column (',' Column)*) ':' expression;
    primaryExpression += '[' Lambda=(expression FOR Column IN Name (IF expression)?) ']';
    Grouping += ALL;

    querySpecification += fromClause SelectPart*;
    SelectPart += USING SAMPLE Ignored=(Brackets | <number> | '%' | PERCENT | ROWS | RESERVOIR | REPEATABLE)+;
    Limit += LIMIT <number> ('%' | PERCENT);
    JoinWords += POSITIONAL JOIN;
    `,
  ],
});
