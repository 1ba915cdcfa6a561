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
} satisfies ProblemWordings;

export const etlReasons = {} satisfies ReasonWordings;
