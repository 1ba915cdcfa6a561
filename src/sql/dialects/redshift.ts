import { derive } from './dialect';
import { postgresql } from './postgresql';

export const redshift = derive(postgresql, {
  name: 'redshift',
  lexical: { hashInNames: true, backslashEscapes: true },
  habits: { identityIsSkipped: true },
  rules: [
    `
    Select: SELECT (ALL | DISTINCT | TOP <number>)* Items Into? fromClause?
      (Where | GroupBy | Having | Windows | Where=((START WITH | CONNECT BY) expression))*;
    primaryExpression ^= (APPROXIMATE | PRIOR) &<alias> primaryExpression;
    primaryExpression += primaryExpression '(' '+' ')';
    SpecialCall += CONVERT '(' Type ',' expression ')';
    SourceBody ^= UNPIVOT Table;
    SourceSuffix += AT Position=Alias;
    Merge += MERGE INTO Target=Source USING From=sources ON Where=expression Action=(REMOVE DUPLICATES);
    `,
  ],
});
