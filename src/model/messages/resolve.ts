import type { ProblemWordings, ReasonWordings } from './wording';

export const resolveProblems = {
  'missing-column': {
    severity: 'warning',
    en: 'The definition of {dataset} has no column “{column}”.',
    zh: '{dataset} 的定义中没有字段“{column}”。',
  },
  'unknown-column': {
    severity: 'warning',
    en: 'None of this query’s sources has a column “{column}”.',
    zh: '此查询的所有来源中都没有字段“{column}”。',
  },
  'column-count': {
    severity: 'warning',
    en: 'This gives {given} columns, but {dataset} takes {expected} here.',
    zh: '此处提供了 {given} 个字段，但 {dataset} 需要 {expected} 个。',
  },
  'columns-not-traced': {
    severity: 'error',
    en: 'The columns of this statement could not be traced, so only its tables are shown: {cause}.',
    zh: '无法追踪此语句的字段，仅显示表级血缘：{cause}。',
  },
} satisfies ProblemWordings;

export const resolveReasons = {
  'joined-by-short-name': {
    en: '“{name}” is taken to be {dataset}, the only table whose name ends that way.',
    zh: '“{name}”被视为 {dataset}，因为只有这张表的名称以它结尾。',
  },
  'joined-by-path': {
    en: '{path} is taken to be {dataset}, since they differ only in what they call a date.',
    zh: '{path} 被视为 {dataset}，因为二者只是日期变量的名称不同。',
  },
  'ambiguous-column': {
    en: '“{column}” may come from any of {count} sources. Their definitions would settle it.',
    zh: '“{column}”可能来自 {count} 个来源中的任意一个。提供表结构即可确定。',
  },
  'column-seen-elsewhere': {
    en: 'Of the tables that “{column}” may come from, only {dataset} is seen to have it.',
    zh: '在“{column}”可能的来源表中，只有 {dataset} 在别处出现过该字段。',
  },
  'innermost-table': {
    en: '“{column}” is taken from the subquery’s table, whose columns are unknown. The outer query has one too.',
    zh: '“{column}”被视为来自子查询中结构未知的表，但外层查询也有同名字段。',
  },
  'earlier-alias': {
    en: '“{column}” is taken to be the alias in this query, but the table may have such a column.',
    zh: '“{column}”被视为本查询中的别名，但表中也可能有同名字段。',
  },
  'struct-field': {
    en: 'No table here is called “{column}”, so it is taken to be a column with fields.',
    zh: '此处没有名为“{column}”的表，因此将其视为结构体字段。',
  },
  'undeclared-column': {
    en: 'The definition of {dataset} has no column “{column}”.',
    zh: '{dataset} 的定义中没有字段“{column}”。',
  },
  'mapped-by-select-names': {
    en: 'The columns of {dataset} are unknown, so they are taken to have the names that the query gives.',
    zh: '{dataset} 的字段未知，因此沿用查询中的字段名。',
  },
  'mapped-despite-count': {
    en: 'The numbers of columns differ, so they were paired from the left.',
    zh: '字段数量不一致，已从左到右依次对应。',
  },
  'unknown-position': {
    en: 'The source’s columns are unknown, so which of them stands at this position is too.',
    zh: '来源的字段未知，无法确定此位置对应哪个字段。',
  },
  'union-by-name': {
    en: 'This branch’s columns are unknown, so they are taken to have the names of another branch’s.',
    zh: '此分支的字段未知，因此视为与其他分支同名。',
  },
} satisfies ReasonWordings;
