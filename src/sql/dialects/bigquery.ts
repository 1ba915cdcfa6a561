import { ansi } from './ansi';
import { pipeRules } from './common/pipeRules';
import { derive } from './dialect';
import { mysql } from './mysql';

export const bigquery = derive(ansi, {
  name: 'bigquery',
  lexical: { ...mysql.lexical, tripleQuotes: true },
  habits: { recursesUnasked: false },
  rules: [
    pipeRules,
    `
    // A project's name may hold hyphens, and a table's may end in a wildcard.
    TablePart: Identifier ('-' (<word> | <number> <word>?))* '*'?;
    Argument ^= MODEL Ignored=Table | Type=(WEEK '(' Weekday ')');
    Weekday: MONDAY | TUESDAY | WEDNESDAY | THURSDAY | FRIDAY | SATURDAY | SUNDAY;
    TypedLiteral += (BIGNUMERIC | BIGDECIMAL | RANGE Ignored=Angles) <string>;
    Copy += EXPORT DATA (WITH CONNECTION Ignored=Table)? OPTIONS '(' Target=(~<string>* File) (Brackets | .)* ')' AS From=query
      | LOAD DATA (INTO | OVERWRITE) TEMP? TABLE? Target=Table (Brackets | .)*? FROM FILES
        '(' .*? URIS '=' '[' From=File (Brackets | .)* ')' CopyOptions;
    TableHint += FOR SYSTEM TIME AS OF expression;
    Table += TablePart ('.' TablePart)* '.' '*';
    `,
  ],
});
