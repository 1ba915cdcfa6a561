import type { ProblemWordings, ReasonWordings } from './wording';

export const etlProblems = {
  'malformed-file': {
    severity: 'error',
    en: 'This is not valid {format} from here on, so some of the file may have been missed.',
    zh: '从此处起不是有效的 {format}，文件的部分内容可能被遗漏。',
  },
  'nested-too-deep': {
    severity: 'error',
    en: 'This {format} is nested more than {limit} levels deep, and was not read.',
    zh: '此 {format} 的嵌套超过 {limit} 层，未予读取。',
  },
  'too-many-parts': {
    severity: 'error',
    en: 'This job uses reusable parts more than {limit} times, or one of them uses itself. The rest were not read.',
    zh: '此作业使用可复用组件超过 {limit} 次，或某个组件使用了自身。其余部分未予读取。',
  },
  'too-many-fields': {
    severity: 'error',
    en: '“{name}” would give more than {limit} fields, so only its first input was followed.',
    zh: '“{name}”将产生超过 {limit} 个字段，因此只跟踪了它的第一个输入。',
  },
  'unknown-step': {
    severity: 'warning',
    en: 'What “{name}” ({type}) does is not known, so its fields are taken to pass through it.',
    zh: '无法确定“{name}”（{type}）的作用，假定字段原样通过。',
  },
  'unknown-connector': {
    severity: 'warning',
    en: 'No table, file or topic is named in the settings of this “{type}”, so it is left out.',
    zh: '“{type}”的配置中没有指明表、文件或主题，已将其略过。',
  },
  'missing-definition': {
    severity: 'error',
    en: '“{name}” is used here, but its definition is missing.',
    zh: '此处用到了“{name}”，但缺少它的定义。',
  },
  'defined-elsewhere': {
    severity: 'warning',
    en: '“{name}” is not in this export, so what it does is known only if another file has it.',
    zh: '此导出文件中没有“{name}”，只有其他文件中包含它时才能得知其作用。',
  },
  'run-time-sql': {
    severity: 'warning',
    en: '“{name}” takes its SQL or its table from the rows it receives, which only a run would show.',
    zh: '“{name}”的 SQL 或表名来自输入的数据行，只有运行时才能确定。',
  },
} satisfies ProblemWordings;

export const etlReasons = {
  'owner-from-source-definition': {
    en: '“{name}” has no owner here. It is taken to be {table}, the only source definition of that name.',
    zh: '此处的“{name}”没有所有者。假定它就是唯一同名的源定义 {table}。',
  },
  'through-unknown-step': {
    en: 'It passes through “{name}” ({type}), which may change it.',
    zh: '经过了“{name}”（{type}），该步骤可能会改变它。',
  },
} satisfies ReasonWordings;
