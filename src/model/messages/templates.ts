import type { ProblemWordings } from './wording';

export const templateProblems = {
  'template-syntax': {
    severity: 'error',
    en: 'This Jinja template could not be read: “{found}” is out of place or never closed.',
    zh: '无法解析此 Jinja 模板：“{found}”位置有误或未闭合。',
  },
  'template-limit': {
    severity: 'error',
    en: 'This Jinja template was given up at the limit on {limit}, which is {most}.',
    zh: '此 Jinja 模板超出 {limit} 上限（{most}），已停止展开。',
  },
  'template-branches': {
    severity: 'error',
    en: 'This Jinja template has too many branches on unknown values, and some were not read. Give its variables values.',
    zh: '此 Jinja 模板中取决于未知值的分支过多，部分分支未被读取。请为其变量赋值。',
  },
} satisfies ProblemWordings;
