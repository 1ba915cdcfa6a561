import type { ProblemWordings, ReasonWordings } from './wording';

export const programProblems = {
  'sqoop-tables-unknown': {
    severity: 'warning',
    en: 'This imports every table of a database, and only the database knows which those are.',
    zh: '此处导入整个数据库的所有表，具体有哪些表只有数据库本身知道。',
  },
  'unknown-frame-method': {
    severity: 'warning',
    en: 'What “{name}” does to a DataFrame is not known, so its columns are taken to pass through unchanged.',
    zh: '无法确定“{name}”对 DataFrame 做了什么，已假定各列原样通过。',
  },
  'frame-source-unknown': {
    severity: 'warning',
    en: 'The rows written to “{target}” come from code that could not be followed.',
    zh: '写入“{target}”的数据来自无法跟踪的代码。',
  },
  'sql-never-run': {
    severity: 'info',
    en: 'Nothing in the project runs the SQL in “{name}”, so it makes no edge. Add the code that runs it.',
    zh: '项目中没有任何代码执行“{name}”中的 SQL，因此不产生血缘。请加入执行它的代码。',
  },
  'program-not-read': {
    severity: 'warning',
    en: '“{name}” runs a {type} program, which is not read. What it reads and writes is not shown.',
    zh: '“{name}”运行的是 {type} 程序，未予解析，其读写的数据不会显示。',
  },
} satisfies ProblemWordings;

export const programReasons = {
  'unknown-sql-runner': {
    en: 'The SQL is handed to “{name}”, which is not in the project. Its name suggests that it runs the SQL.',
    zh: '该 SQL 被交给项目之外的“{name}”，根据名称推测它会执行这段 SQL。',
  },
  'through-unknown-method': {
    en: 'The columns are taken to pass unchanged through “{name}”.',
    zh: '假定各列原样通过“{name}”。',
  },
} satisfies ReasonWordings;
