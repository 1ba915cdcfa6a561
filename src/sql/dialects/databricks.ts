import { ansi } from './ansi';
import { pipeRules } from './common/pipeRules';
import { derive } from './dialect';
import { spark } from './spark';

export const databricks = derive(ansi, {
  name: 'databricks',
  lexical: spark.lexical,
  habits: { recursesUnasked: false },
  rules: [
    pipeRules,
    `
    Lambda: (Column=Identifier | Columns) '->' expression;
    primaryExpression += primaryExpression ':' '[' <string> ']';
    SourceBody ^= STREAM (Table | '(' Table ')' | TableFunction);
    TableHint += <variable>;
    `,
  ],
});
