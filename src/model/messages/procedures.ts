import type { ProblemWordings, ReasonWordings } from './wording';

export const procedureProblems = {
  'block-never-closed': {
    severity: 'warning',
    en: 'This {opener} has no END. The statements after it were read as part of it.',
    zh: '此 {opener} 没有对应的 END，其后的语句已作为它的一部分读取。',
  },
  'block-out-of-place': {
    severity: 'warning',
    en: 'This {found} belongs to no block, and was passed over.',
    zh: '此 {found} 不属于任何语句块，已略过。',
  },
  'blocks-too-deep': {
    severity: 'error',
    en: 'Blocks are nested more than {limit} deep here, so the rest of this batch was not read.',
    zh: '此处语句块嵌套超过 {limit} 层，本批次的其余部分未读取。',
  },
  'routine-language-not-read': {
    severity: 'error',
    en: 'This routine is written in {language}, so the SQL that it runs was not read.',
    zh: '此例程以 {language} 编写，其中执行的 SQL 未被读取。',
  },
  'include-not-found': {
    severity: 'warning',
    en: 'This runs the file “{path}”, which is not in the project.',
    zh: '此处运行的文件“{path}”不在项目中。',
  },
  'dynamic-sql-unknown': {
    severity: 'error',
    en: 'The SQL that runs here comes from “{name}”, whose text is only known at run time.',
    zh: '此处执行的 SQL 来自“{name}”，其内容只有在运行时才能确定。',
  },
  'dynamic-table-unknown': {
    severity: 'warning',
    en: 'The name of the table “{table}” is only known at run time. Add a call that supplies it, or give it as a variable.',
    zh: '表名“{table}”只有在运行时才能确定。请加入传入该值的调用，或以变量形式给出。',
  },
  'branches-cut-off': {
    severity: 'warning',
    en: 'The branches combine into too many strings here. Each branch was followed, but not each combination.',
    zh: '各分支在此处可组合出的字符串过多。每个分支都已跟踪，但未穷举所有组合。',
  },
  'calls-summarised': {
    severity: 'info',
    en: '“{name}” is called very often. Calls that bring it no new column or SQL were not followed one by one.',
    zh: '“{name}”被调用的次数很多。未带来新字段或新 SQL 的调用没有逐一跟踪。',
  },
  'step-failed': {
    severity: 'error',
    en: 'Upriver failed while following this statement: {cause}',
    zh: 'Upriver 跟踪此语句时出错：{cause}',
  },
  'run-cut-off': {
    severity: 'error',
    en: 'Following the calls and loops here took more than {limit} steps, so the rest of them were not followed.',
    zh: '跟踪此处的调用和循环已超过 {limit} 步，其余部分未再跟踪。',
  },
} satisfies ProblemWordings;

export const procedureReasons = {
  'dynamic-sql': {
    en: 'The SQL is built from strings at run time. This is a reconstruction.',
    zh: '该 SQL 在运行时由字符串拼接而成，此处为推演结果。',
  },
  'dynamic-sql-star': {
    en: 'The SQL is built from strings at run time, and its * takes whatever columns there are then.',
    zh: '该 SQL 在运行时由字符串拼接而成，其中的 * 取决于届时实际存在的列。',
  },
} satisfies ReasonWordings;
