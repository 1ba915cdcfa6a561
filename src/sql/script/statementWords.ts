import { wordSet } from '../../model/wordSet';
import type { Token } from '../scan/token';

/** First words of statements that may define a dataset, move data or change what names mean. */
const PARSED = wordSet(`
  SELECT WITH INSERT UPDATE DELETE MERGE REPLACE UPSERT FROM VALUES TABLE CREATE ALTER DROP TRUNCATE RENAME USE
  COMMENT COPY LOAD UNLOAD IMPORT EXPORT CACHE BULK EXCHANGE SWITCH PIVOT UNPIVOT USING SUBMIT`);

/** First words of statements that never carry lineage. */
const IGNORED = wordSet(`
  GRANT REVOKE DENY ANALYZE ANALYSE SHOW DESC DESCRIBE EXPLAIN HELP SET RESET UNSET COMMIT ROLLBACK SAVEPOINT RELEASE
  START BEGIN END ABORT SAVE LOCK UNLOCK VACUUM REINDEX CLUSTER CHECKPOINT OPTIMIZE REPAIR MSCK CHECK CHECKSUM FLUSH
  KILL PURGE REFRESH INVALIDATE COMPUTE UNCACHE CLEAR ADD LIST REMOVE RELOAD DISCARD DEALLOCATE LISTEN NOTIFY UNLISTEN
  REASSIGN SECURITY INSTALL UNINSTALL PRAGMA ATTACH DETACH ADMIN CANCEL PAUSE RESUME STOP SYNC BACKUP RESTORE
  RECOVER UNDROP FLASHBACK AUDIT NOAUDIT DBCC RECONFIGURE ENABLE DISABLE WAITFOR PRINT RAISERROR THROW REVERT ASSERT
  FSCK REORG SHUTDOWN CLOSE CHANGE CLONE HANDLER XA BINLOG RESTART MOVE PUT GET SYSTEM FORCE SUMMARIZE`);

/** First words of statements that the reader of procedural syntax takes. */
const PROCEDURAL = wordSet('DECLARE CALL EXEC EXECUTE PREPARE DO IF WHILE OPEN FETCH RETURN');

/** Clients' own commands that are words. Only the commonest need be known in advance of a statement's start. */
const CLIENT = wordSet('DELIMITER PROMPT REM SPOOL WHENEVER DEFINE EXIT QUIT SOURCE GO');

/** What CREATE, ALTER and DROP may be about, where a dataset or a way of filling one may be at stake. */
const DATA_OBJECTS = wordSet(`
  TABLE TABLES VIEW SYNONYM TASK PIPE STREAM RULE DICTIONARY LOAD JOB PROCEDURE PROC TRIGGER PACKAGE EVENT QUERY MODEL`);

const OTHER_OBJECTS = wordSet(`
  INDEX SEQUENCE DATABASE SCHEMA CATALOG NAMESPACE USER ROLE GROUP LOGIN FUNCTION MACRO AGGREGATE OPERATOR CAST TYPE
  DOMAIN EXTENSION LANGUAGE COLLATION CONVERSION TABLESPACE SERVER WRAPPER POLICY PUBLICATION SUBSCRIPTION STATISTICS
  STATS PRIVILEGES OWNED SYSTEM SESSION PROFILE DIRECTORY CONTEXT LIBRARY RESOURCE REPOSITORY WAREHOUSE STAGE FORMAT
  INTEGRATION TAG SHARE SECRET CREDENTIAL CONNECTOR CONNECTION VOLUME LOCATION AUTHORIZATION ASSEMBLY CERTIFICATE KEY
  SCHEME QUEUE SERVICE CONFIGURATION WIDGET LOG FILE ROUTINE LARGE SEARCH METHOD STREAMLIT PREPARE`);

/** After `ALTER TABLE t`, actions that leave its columns, name and place alone. */
const IDLE_ACTION = new RegExp(
  '^(?:OWNER|ENABLE|DISABLE|WITH|CHECK|NOCHECK|REPLICA|CLUSTER|VALIDATE|UNSET|TOUCH|COMPACT|CONCATENATE|RECOVER|' +
    'MOVE|SHRINK|REBUILD|AUTO_INCREMENT|ENGINE|CONVERT|FORCE|NO|(?:NO)?(?:LOGGING|PARALLEL|COMPRESS)|' +
    '(?:ADD|DROP) (?:CONSTRAINT|PRIMARY|FOREIGN|UNIQUE|CHECK|FULLTEXT|SUPPLEMENTAL|ROLLUP)|ADD DEFAULT|' +
    'SET (?:SERDE|SERDEPROPERTIES|FILEFORMAT|TABLESPACE|OWNER|\\())(?: |$)',
);

const NAME_SETTINGS = wordSet('SEARCH_PATH SCHEMA CURRENT_SCHEMA CATALOG');
const DUMP_FUNCTIONS = wordSet('SETVAL SET_CONFIG');

export function isStatementWord(word: string): boolean {
  return PARSED.has(word) || IGNORED.has(word) || PROCEDURAL.has(word) || CLIENT.has(word);
}

/** Whether the token at `index` is the `name` of `name AS (` or `name (a, b) AS (`. */
export function isCteName(wordAt: (index: number) => string | undefined, index: number): boolean {
  let at = index + 1;
  if (wordAt(at) === '(') {
    do at += 2;
    while (wordAt(at) === ',');
    at++;
  }
  return wordAt(at) === 'AS' && wordAt(at + 1) === '(';
}

/** Whether a statement's first words show that it has no lineage, so that it need not parse. */
export function carriesNoLineage(tokens: Token[]): boolean {
  const word = (index: number) => tokens[index]?.word ?? '';
  const verb = word(0);
  if (verb === 'SET' || (verb === 'ALTER' && word(1) === 'SESSION')) {
    return !tokens.slice(1, 4).some((token, index) => NAME_SETTINGS.has(token.word) && word(index) !== '.');
  }
  if (IGNORED.has(verb)) return true;
  switch (verb) {
    case 'SELECT':
      return word(1) === 'PG_CATALOG' && DUMP_FUNCTIONS.has(word(3));
    case 'COMMENT':
      return word(1) === 'ON' && !['TABLE', 'COLUMN', 'VIEW', 'MATERIALIZED'].includes(word(2)) && word(3) !== 'TABLE';
    case 'CACHE':
    case 'RENAME':
      return word(1) === 'INDEX' || word(1) === 'USER';
    case 'IMPORT':
      return word(1) === 'FOREIGN' || word(1) === 'FROM' || word(2) === 'FROM';
    case 'USE':
      return tokens.length > 2 && ['ROLE', 'WAREHOUSE', 'SECONDARY', 'MODULES'].includes(word(1));
    case 'UPDATE':
      return word(1) === 'STATISTICS' && word(2) !== 'SET' && word(3) !== 'SET';
    case 'LOAD':
    case 'UNLOAD':
      return word(1) === 'MODULE' || word(1) === 'INDEX' || tokens.length === 2;
    case 'DELETE':
      return ['JAR', 'JARS', 'FILE', 'ARCHIVE'].includes(word(1)) && word(2) !== 'FROM';
    case 'CREATE':
    case 'ALTER':
    case 'DROP':
      return isAboutNoData(tokens);
    default:
      return false;
  }
}

function isAboutNoData(tokens: Token[]): boolean {
  const at = tokens.slice(0, 16).findIndex(({ word }, index) => {
    const isDefiner = tokens[index - 1]?.word === '=';
    return !isDefiner && (DATA_OBJECTS.has(word) || OTHER_OBJECTS.has(word));
  });
  const object = tokens[at]?.word ?? '';
  if (object === 'ROUTINE' && tokens[at + 1]?.word === 'LOAD') return tokens[0]?.word !== 'CREATE';
  if (OTHER_OBJECTS.has(object) || (object === 'EVENT' && tokens[at + 1]?.word === 'TRIGGER')) return true;
  const verb = tokens[0]?.word;
  if (at < 0 || verb === 'CREATE') return false;
  if (!['TABLE', 'TABLES', 'VIEW'].includes(object))
    return (
      verb === 'DROP' ||
      !tokens.some(({ word }, index) => word === 'AS' && isStatementWord(tokens[index + 1]?.word ?? ''))
    );
  return verb === 'ALTER' && hasOnlyIdleActions(tokens, at + 1);
}

function hasOnlyIdleActions(tokens: Token[], from: number): boolean {
  let at = from;
  while (['IF', 'EXISTS', 'ONLY'].includes(tokens[at]?.word ?? '')) at++;
  while (tokens[at + 1]?.word === '.') at += 2;
  const isIdleAt = (index: number) => IDLE_ACTION.test(`${tokens[index]?.word} ${tokens[index + 1]?.word}`);
  let depth = 0;
  for (let index = at; index < tokens.length; index++) {
    const word = tokens[index]?.word;
    if (word === '(') depth++;
    else if (word === ')') depth--;
    else if ((index === at || (word === ',' && depth === 0)) && !isIdleAt(index + 1)) return false;
  }
  return true;
}
