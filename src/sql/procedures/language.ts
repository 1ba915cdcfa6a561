import type { DialectName } from '../../model/dialectNames';

/** What sets one procedural language apart. Syntax that means the same wherever it occurs is read in all of them. */
export interface Language {
  /** T-SQL: no terminators, no THEN or END IF, `@` variables, and bodies that run to the end of the batch. */
  batches?: boolean;
  /** DECLARE opens a section that reaches to BEGIN. Elsewhere it is one statement. */
  sections?: boolean;
  /** `list(i)` is a collection's element, and a call needs no CALL. */
  collections?: boolean;
  /** IF, loops and `SET name =` also stand outside any block. */
  scripts?: boolean;
  /** Outside a routine, `@name` is a variable that a SELECT may set. */
  userVariables?: boolean;
  /** In a routine, EXECUTE takes a string. Elsewhere it takes a prepared statement's name. */
  executesStrings?: boolean;
  /** What a variable's name starts with inside SQL, although procedural code leaves it out. */
  sigil?: string;
  /** `IDENTIFIER(variable)` stands for the table that the variable names. */
  namedTables?: boolean;
}

const psm: Language = { userVariables: true };
const plpgsql: Language = { sections: true, executesStrings: true };
const plsql: Language = { ...plpgsql, collections: true };

const languages: Partial<Record<DialectName, Language>> = {
  mysql: psm,
  mariadb: psm,
  doris: psm,
  starrocks: psm,
  postgresql: plpgsql,
  greenplum: plpgsql,
  redshift: plpgsql,
  oracle: plsql,
  gauss: plsql,
  tsql: { batches: true, scripts: true, userVariables: true },
  snowflake: { sections: true, sigil: ':', namedTables: true },
  bigquery: { scripts: true },
  databricks: { namedTables: true },
  spark: { namedTables: true },
};

/** For the dialects with no language of their own, which a procedure is in when detection found too few clues. */
const any: Language = { ...plsql, executesStrings: false, userVariables: true };

export function languageOf(dialect: DialectName): Language {
  return languages[dialect] ?? any;
}
