import { wordSet } from '../../../model/wordSet';
import type { Dialect } from '../dialect';
import { changeRules } from './changeRules';
import { definitionRules } from './definitionRules';
import { expressionRules } from './expressionRules';
import { queryRules } from './queryRules';
import { sourceRules } from './sourceRules';

const statementRules = `
  WholeStatement: Statement &<end>;
  WholeQuery: query &<end>;
  WholeExpression: expression &<end>;
  Statement: Show=query | Change | MultiInsert | Copy | Create | Alter | Rename | Drop | CommentOn | Use | Scheduled;
`;

/** Few words are reserved: we read SQL that already runs, and a word too many would reject somebody's column. */
const words = {
  reserved: wordSet(`
    AND AS BETWEEN CASE CREATE DISTINCT ELSE FALSE FROM GROUP HAVING IN INTERSECT INTO IS JOIN NOT NULL ON OR ORDER
    SELECT THEN TRUE UNION WHEN WHERE WITH`),
  clauseWords: wordSet(`
    ANTI APPLY ASOF CLUSTER CONNECT CROSS DISTRIBUTE END EXCEPT FETCH FOR FULL INNER LATERAL LEFT LIKE LIMIT
    MATCH_RECOGNIZE MINUS NATURAL OFFSET OPTION OUTER OUTPUT PARTITION PIVOT QUALIFY RETURNING RIGHT SEMI SET SORT
    STRAIGHT_JOIN TABLE TABLESAMPLE UNPIVOT USING VALUES WINDOW`),
  openers: wordSet('ALTER CREATE DELETE DROP GRANT INSERT MERGE SELECT TRUNCATE UPDATE'),
};

/**
 * Makes a dialect of one of the seven grammars. The common rules lie over it: they need from it the rules `query`,
 * `expression` and `sources`, and in turn its own rules call them wherever it has a hole.
 */
export function onGrammar(base: Omit<Dialect, 'words' | 'habits'>): Dialect {
  const common = [statementRules, expressionRules, queryRules, sourceRules, changeRules, definitionRules];
  return { ...base, rules: [...common, ...base.rules], words, habits: {} };
}
