import { wordSet } from '../../model/wordSet';
import type { Token } from '../scan/token';
import { isSentenceAt } from './prose';
import { isCteName, isStatementWord } from './statementWords';
import type { TokenStream } from './TokenStream';

const CHANGES = wordSet('INSERT UPDATE DELETE MERGE');
const HAVE_BODIES = wordSet('INSERT REPLACE UPSERT UPDATE WITH');
const BODIES = wordSet('SELECT VALUES EXEC EXECUTE SET');

/** Words that begin a statement in any dialect, and are reserved in nearly all. */
const STARTS = wordSet('CREATE ALTER DROP TRUNCATE USE GRANT REVOKE DECLARE COMMIT ROLLBACK');

/** Reserved in T-SQL, where nothing need stand between statements. */
const TSQL_STARTS = wordSet(`
  BEGIN WHILE RETURN PRINT RAISERROR THROW OPEN CLOSE FETCH DEALLOCATE BREAK CONTINUE GOTO WAITFOR DBCC DENY SAVE
  CHECKPOINT RECONFIGURE REVERT BULK BACKUP RESTORE KILL`);

/** First words that could also be names. The word after them decides. */
const SECOND_WORDS = new Map([
  ['LOAD', wordSet('DATA')],
  ['REPLACE', wordSet('INTO')],
  ['UPSERT', wordSet('INTO')],
  ['COMMENT', wordSet('ON')],
  ['ANALYZE', wordSet('TABLE')],
  ['RENAME', wordSet('TABLE')],
  ['REFRESH', wordSet('TABLE MATERIALIZED')],
  ['MSCK', wordSet('REPAIR')],
  ['CACHE', wordSet('TABLE LAZY')],
  ['SHOW', wordSet('TABLES DATABASES PARTITIONS CREATE COLUMNS ERRORS')],
]);

/** No statement ends in one of these, so what follows belongs to it. */
const UNFINISHED = wordSet(`
  , . ( = + / || AS FOR THEN OR AND DO KEY UNION ALL EXCEPT INTERSECT MINUS DISTINCT AFTER BEFORE OF INNER LEFT RIGHT
  FULL OUTER WITH GRANT REVOKE DENY EXPLAIN ANALYZE SHOW BULK`);

const OBJECTS = wordSet('TABLE VIEW INDEX PROCEDURE PROC FUNCTION TRIGGER DATABASE SCHEMA SEQUENCE');

/**
 * Finds where a statement ends when no terminator says so, from its keywords alone. That is how T-SQL is written,
 * and it also works on statements that do not parse. It is shown each token of one statement in turn.
 */
export class Boundaries {
  private depth = 0;
  private openCases = 0;
  /** The statement's main word: for one that starts with WITH, the word after its CTEs. */
  private verb: string | undefined;
  /** Whether the rows of an INSERT, the SET of an UPDATE or the body of a WITH is still to come. */
  private awaitsBody = false;
  private previous = '';

  constructor(
    private readonly tokens: TokenStream,
    private readonly isTsql: boolean,
  ) {}

  /** Whether the stream's next token belongs to another statement. If not, it is counted into this one. */
  endsBefore(token: Token): boolean {
    if (this.verb !== undefined && this.startsAnother(token)) return true;
    this.count(token.word);
    return false;
  }

  private count(word: string): void {
    const { verb, depth, previous } = this;
    const followsCtes = verb === 'WITH' && (CHANGES.has(word) || word === 'SELECT' || word === 'FROM');
    if (verb === undefined || (depth === 0 && (followsCtes || (word === 'WITH' && this.isCteAhead())))) {
      this.verb = word;
      this.awaitsBody = HAVE_BODIES.has(word);
    } else if (verb === 'UPDATE') {
      if (word === 'SET' || word === 'STATISTICS') this.awaitsBody = false;
    } else if (verb !== 'WITH' && BODIES.has(word) && (depth === 0 || previous === '(')) this.awaitsBody = false;
    // A misspelt INSERT still has its SELECT to come.
    else if (word === 'INTO' && !isStatementWord(verb)) this.awaitsBody = true;

    if (word === '(') this.depth++;
    else if (word === ')') this.depth = Math.max(0, depth - 1);
    else if (word === 'CASE') this.openCases++;
    else if (word === 'END' && this.openCases > 0) this.openCases--;
    // `UNION ALL BY NAME` is as unfinished as `UNION ALL`.
    const isByName = (word === 'BY' || word === 'NAME') && (previous === 'UNION' || previous === 'ALL');
    if (!isByName) this.previous = word;
  }

  private startsAnother(token: Token): boolean {
    const { word } = token;
    if (word === '' || word === '(' || word === ')' || word === ',') return false;
    const endsOpenList = this.depth > 0 && this.previous === ',' && (word === 'CREATE' || word === 'INSERT');
    if (UNFINISHED.has(this.previous) && !endsOpenList && !this.endsAfterAll()) return false;
    // Within brackets that were never closed, only what cannot be nested ends the statement.
    if (this.depth > 0) {
      return (STARTS.has(word) || word === 'INSERT') && this.previous !== ')' && this.tokens.startsLine(token);
    }
    if (!this.tokens.startsLine(token)) return this.isTsql && this.isFirstWord(word);
    return this.isFirstWord(word) || isSentenceAt(this.tokens.text, token.start);
  }

  /** Unlike `UNION ALL`, `ALTER TABLE t CHECK CONSTRAINT ALL` is whole. */
  private endsAfterAll(): boolean {
    return this.previous === 'ALL' && (this.verb === 'ALTER' || this.verb === 'SET');
  }

  private isFirstWord(word: string): boolean {
    const { verb, previous, awaitsBody } = this;
    // Hive's `FROM t INSERT … SELECT … INSERT … SELECT …`.
    const isMultiInsert = verb === 'FROM';
    const following = (ahead: number) => this.tokens.peek(ahead)?.word ?? '';
    const isDefinition = verb === 'CREATE' || verb === 'ALTER';
    if (CHANGES.has(word)) {
      const isAction = previous === 'ON' && isDefinition;
      return verb !== 'WITH' && !isAction && (word === 'INSERT' ? !isMultiInsert : following(1) !== '(');
    }
    switch (word) {
      case 'SELECT':
        return !awaitsBody && !isMultiInsert;
      case 'WITH':
        return !awaitsBody && this.isCteAhead();
      case 'SET':
        if (following(1) === '(' || ['UPDATE', 'DELETE', 'CHARACTER'].includes(previous)) return false;
        if (verb === 'ALTER') return this.isTsql && this.tokens.peek(1)?.kind === 'variable';
        return !awaitsBody && verb !== 'MERGE';
      case 'EXEC':
      case 'EXECUTE':
        return !awaitsBody;
      case 'ALTER':
      case 'DROP':
      case 'TRUNCATE':
        return !isDefinition || OBJECTS.has(following(1));
      case 'USE':
        return following(1) !== 'INDEX' && following(1) !== 'KEY';
      case 'COMMIT':
      case 'ROLLBACK':
        return !(previous === 'ON' && isDefinition);
      case '\\':
        return true;
    }
    if (STARTS.has(word) || SECOND_WORDS.get(word)?.has(following(1))) return true;
    if (!this.isTsql) return false;
    if (word === 'ELSE' || word === 'END') return this.openCases === 0;
    if (word === 'IF') return !(following(1) === 'EXISTS' && following(2) !== '(' && verb !== 'IF');
    if (word === 'FETCH') return previous !== 'ROWS' && previous !== 'ROW';
    return TSQL_STARTS.has(word) || following(1) === ':';
  }

  /** As opposed to the WITH of a hint, ROLLUP or a table's options. */
  private isCteAhead(): boolean {
    const word = (ahead: number) => this.tokens.peek(ahead)?.word;
    return word(1) === 'RECURSIVE' || (word(1) !== '(' && isCteName(word, 1));
  }
}
