import type { ProblemWordings, ReasonWordings } from './wording';

export const dbtProblems = {
  'dbt-unknown-macro': {
    severity: 'warning',
    en: 'The macro {name} is not in this folder, so its SQL was guessed from its arguments. Run “dbt deps”, or add a manifest.',
    zh: '此文件夹中没有宏 {name}，其 SQL 是根据参数推测的。请运行“dbt deps”，或加入 manifest。',
  },
  'dbt-needs-warehouse': {
    severity: 'warning',
    en: 'This SQL depends on {name}, which dbt gets from the warehouse. A compiled manifest would supply it.',
    zh: '此 SQL 依赖 {name}，而 dbt 需查询数据仓库才能得到它。编译后的 manifest 可以提供该信息。',
  },
  'dbt-unknown-tables': {
    severity: 'error',
    en: 'Only a run of dbt can tell which tables {name} stands for here. A compiled manifest would supply them.',
    zh: '只有运行 dbt 才能知道此处的 {name} 代表哪些表。编译后的 manifest 可以提供该信息。',
  },
  'dbt-not-found': {
    severity: 'warning',
    en: 'No model or source in this folder is named {name}, so the table goes by that name.',
    zh: '此文件夹中没有名为 {name} 的模型或数据源，已直接以该名称作为表名。',
  },
  'dbt-no-query': {
    severity: 'error',
    en: 'This model renders to no query.',
    zh: '此模型展开后不含任何查询。',
  },
  'dbt-python-model': {
    severity: 'warning',
    en: 'A Python model is traced by table, and not by column.',
    zh: 'Python 模型只追踪到表级，不追踪字段。',
  },
  'dbt-yaml-limit': {
    severity: 'error',
    en: 'The aliases in this YAML expand past the limit of {most} values.',
    zh: '此 YAML 的别名展开后超过了 {most} 个值的上限。',
  },
} satisfies ProblemWordings;

export const dbtReasons = {
  'dbt-macro-guessed': {
    en: 'The macro {name} is not in this folder, and was taken to use its arguments.',
    zh: '此文件夹中没有宏 {name}，已假定它使用了传入的参数。',
  },
  'dbt-value-guessed': {
    en: 'It depends on {name}, which dbt gets from the warehouse.',
    zh: '依赖 {name}，而 dbt 需查询数据仓库才能得到它。',
  },
  'dbt-only-referenced': {
    en: 'The model refers to this table, but how it uses it could not be read.',
    zh: '模型引用了此表，但无法解析其用法。',
  },
  'dbt-test': {
    en: 'It is a dbt test, which builds nothing.',
    zh: '这是 dbt 测试，不会生成任何表。',
  },
  'dbt-generated': {
    en: 'dbt generated it from the project’s own files.',
    zh: '这是 dbt 根据项目文件生成的产物。',
  },
} satisfies ReasonWordings;
