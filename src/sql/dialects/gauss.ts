import { derive } from './dialect';
import { oracleSyntax } from './oracle';
import { redshift } from './redshift';

/** openGauss and GaussDB: PostgreSQL with much of Oracle's and some of MySQL's syntax, as Redshift is in part. */
export const gauss = derive(redshift, {
  name: 'gauss',
  lexical: { identifierQuotes: '"`', backslashEscapes: false, hashInNames: false },
  habits: { identityIsSkipped: false },
  rules: [oracleSyntax, `Select += SELECT distinctClause Items fromClause? (Where | GroupBy | Having | Windows)*;`],
});
