import type { ProblemWordings, ReasonWordings } from './wording';

export const sqlProblems = {
  'syntax-error': {
    severity: 'error',
    en: 'This statement could not be read as {dialect} SQL: “{found}” was not expected here.',
    zh: '无法按 {dialect} SQL 解析此语句：此处不应出现“{found}”。',
  },
} satisfies ProblemWordings;

export const sqlReasons = {
  'recovered-from-tokens': {
    en: 'The statement did not parse, so its tables were picked out of its words.',
    zh: '语句未能解析，其中的表是根据关键字推测的。',
  },
} satisfies ReasonWordings;
