import { ansi } from './ansi';
import { derive } from './dialect';

/** What Gauss took over from Oracle too. */
export const oracleSyntax = `
  // A database link: orders@remote
  Table ^= TablePart ('.' TablePart)* <variable> ('.' Identifier)*;
  TableHint += (PARTITION | SUBPARTITION) FOR? Brackets | AS OF (SCN | TIMESTAMP) expression;
  PartitionSpec: (PARTITION | SUBPARTITION) FOR? Brackets;
  TargetOption += NOLOGGING;
`;

export const oracle = derive(ansi, {
  name: 'oracle',
  lexical: { delimitedQuotes: true, hashInNames: true, digitsStartNames: false },
  rules: [
    oracleSyntax,
    `
    Name += Identifier ('.' Identifier)* Ignored=('%' (FOUND | NOTFOUND | ROWCOUNT | ISOPEN));
    primaryExpression += primaryExpression '(' Expressions ')' | primaryExpression <variable>
      | primaryExpression (DAY | YEAR) Brackets? TO UnitWord Brackets?;
    valueExpression += valueExpression MULTISET (UNION | INTERSECT | EXCEPT) (ALL | DISTINCT)? valueExpression;
    TableFunction += TABLE '(' Call=(expression | query) ')';
    SourceBody ^= '(' query WITH (READ ONLY | CHECK OPTION) ')';
    SourceSuffix += PARTITION BY Brackets;
    StorageClause += FOR UPDATE | ON DELETE;
    SpecialCall += (XMLSERIALIZE | XMLPARSE) '(' (CONTENT | DOCUMENT) expression (AS Type)? Ignored=(Brackets | .)* ')'
      | XMLELEMENT '(' EVALNAME Arguments ')';
    StorageClause += RETURN AS;
    `,
  ],
});
