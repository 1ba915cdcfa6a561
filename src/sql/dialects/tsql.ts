import { ansi } from './ansi';
import { derive } from './dialect';

export const tsql = derive(ansi, {
  name: 'tsql',
  lexical: { identifierQuotes: '"[', hashInNames: true, nestedComments: true, digitsStartNames: false },
  habits: { useNamesCatalog: true, identityIsSkipped: true },
  rules: [
    `
    Item ^= Alias=(Identifier | <string> | <variable>) '=' expression
      | &<variable> Alias=<variable> ('+' | '-' | '*' | '/') '=' expression;
    SpecialCall += (CONVERT | TRY_CONVERT) '(' Type ',' Expressions ')' | IDENTITY Brackets;
    Call += (<variable> | Identifier ('.' Identifier)* '..' Identifier | <variable> '.' Identifier) '(' Arguments? ')'
      | Identifier '::' Identifier '(' Arguments? ')';
    Name += Identifier '..' Identifier ('.' Identifier)*;
    primaryExpression += '$' <number>;
    QueryOption += FOR (XML | JSON | BROWSE) Ignored=(Brackets | ~(OPTION | UNION | <opener>))* | StatementHint;
    StatementHint: OPTION Brackets;

    TablePart: Identifier | <variable>;
    SourceBody ^= Table Ignored=('(' (NOLOCK | READUNCOMMITTED | TABLOCK | UPDLOCK | READPAST) .* ')')
      | OPENQUERY '(' Identifier ',' Query=<string> ')'
      | OPENROWSET '(' BULK File Ignored=(Brackets | .)* ')'
      | &(OPENJSON | OPENXML) TableFunction WITH Columns=TypedColumns;
    TableHint += '(' NOLOCK ')' | FOR SYSTEM_TIME (ALL | (FROM | BETWEEN) valueExpression (TO | AND) valueExpression
      | CONTAINED IN Brackets);
    JoinWords += (INNER | (LEFT | RIGHT | FULL) OUTER?) (HASH | LOOP | MERGE | REMOTE) JOIN;

    InsertWord += Top;
    UpdateWord: Top;
    Returning: OUTPUT Items (INTO Target=(Table Columns?))?;
    TargetOption += Returning;
    ChangeSources: Returning+ (FROM From=sources)? | FROM From=sources;
    Assignment ^= Ignored=(<variable> '=') Column '=' expression;
    Copy += BULK INSERT Target=Table FROM From=File CopyOptions;
    CreateQuery: AS query (WITH CHECK OPTION)?;
    StorageClause += AS (NODE | EDGE | FILETABLE);
    Constraint += INDEX Identifier (CLUSTERED | NONCLUSTERED | UNIQUE | COLUMNSTORE);
    Alteration ^= WITH (CHECK | NOCHECK) Alteration;
    Operand ^= NEXT VALUE FOR Ignored=(Name OVER Window);
    Top += TOP '(' Ignored=query ')';
    SourceBody += '(' Query=Change ')';
    With ^= WITH XMLNAMESPACES Brackets (',' Cte)*;
    Assignment += Column '.' <word> Expression=('(' Expressions ')');
    SourceBody += '::' TableFunction;
    `,
  ],
});
