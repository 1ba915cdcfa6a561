import type { ProblemWordings, ReasonWordings } from './wording';

export const scriptProblems = {
  'never-closed': {
    severity: 'error',
    en: 'This {mark} is never closed.',
    zh: '此处的 {mark} 没有闭合。',
  },
  'stray-bracket': {
    severity: 'error',
    en: 'This ) has no ( to close.',
    zh: '此处的 ) 没有对应的 (。',
  },
  'unfinished-statement': {
    severity: 'error',
    en: 'The statement ends here before it is complete.',
    zh: '语句在此处结束，但尚不完整。',
  },
  'statement-too-complex': {
    severity: 'error',
    en: 'This statement is past the limit on nesting or parsing steps, so only its tables were picked out.',
    zh: '此语句超出嵌套层数或解析步数的上限，因此只提取了其中的表。',
  },
  'statement-too-long': {
    severity: 'error',
    en: 'This statement has more than {limit} words and signs, so only the tables among those were picked out.',
    zh: '此语句超过 {limit} 个单词和符号，因此只提取了这部分中的表。',
  },
  'too-many-statements': {
    severity: 'error',
    en: 'This file has more than {limit} statements. Those from here on were not read. Split it to include them.',
    zh: '此文件的语句超过 {limit} 条，此后的语句未被读取。拆分文件即可纳入分析。',
  },
  'expansion-too-large': {
    severity: 'error',
    en: 'Variables add more than {limit} characters to this script. Those from here on were left as they are.',
    zh: '变量展开后增加的内容超过 {limit} 个字符，此后的变量未被替换。',
  },
  'placeholder-left-out': {
    severity: 'warning',
    en: '{placeholder} has no value, so the SQL that it stands for was left out. Give it a value to include that.',
    zh: '{placeholder} 没有值，它所代表的 SQL 已被略过。为它赋值即可纳入分析。',
  },
  'text-passed-over': {
    severity: 'warning',
    en: '“{text}” is neither SQL nor a comment, and was passed over.',
    zh: '“{text}”既不是 SQL 也不是注释，已被跳过。',
  },
} satisfies ProblemWordings;

export const scriptReasons = {
  'holds-no-sql': {
    en: 'It holds no SQL.',
    zh: '其中没有 SQL。',
  },
} satisfies ReasonWordings;
