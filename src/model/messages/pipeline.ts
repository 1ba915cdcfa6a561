import type { ProblemWordings, ReasonWordings } from './wording';

export const pipelineProblems = {
  'unknown-dialect': {
    severity: 'warning',
    en: 'There is no dialect named “{name}”, so it was detected instead.',
    zh: '没有名为“{name}”的方言，已改为自动识别。',
  },
  'file-too-large': {
    severity: 'error',
    en: 'This file is over the limit of {limit}.',
    zh: '此文件超过了 {limit} 的上限。',
  },
  'not-text': {
    severity: 'error',
    en: 'This file is named as SQL, but is not text in UTF-8, UTF-16 or GBK.',
    zh: '此文件的扩展名表明它是 SQL，但内容不是 UTF-8、UTF-16 或 GBK 文本。',
  },
  'archive-too-large': {
    severity: 'error',
    en: 'This archive expands past the limit of {size} or {files} files. Unpack it, and open the folder.',
    zh: '此压缩包解压后超过了 {size} 或 {files} 个文件的上限。请先解压，再打开文件夹。',
  },
  'archive-too-deep': {
    severity: 'error',
    en: 'Archives inside archives are opened only {limit} deep.',
    zh: '嵌套的压缩包最多打开 {limit} 层。',
  },
  'archive-unreadable': {
    severity: 'error',
    en: 'This archive is damaged or encrypted: {cause}.',
    zh: '此压缩包已损坏或已加密：{cause}。',
  },
  'incomplete-column-row': {
    severity: 'warning',
    en: 'This row lacks its table, column or position, so a table’s columns may be incomplete or out of order.',
    zh: '此行缺少表名、字段名或序号，相应表的字段可能不完整或顺序有误。',
  },
  'reader-failed': {
    severity: 'error',
    en: 'Upriver failed while reading this file: {cause}',
    zh: 'Upriver 读取此文件时出错：{cause}',
  },
  'reader-stuck': {
    severity: 'error',
    en: 'Reading this file was stopped at the limit of {seconds} seconds.',
    zh: '读取此文件超过了 {seconds} 秒的上限，已停止。',
  },
} satisfies ProblemWordings;

export const pipelineReasons = {
  'skipped-folder': {
    en: 'It is in a {folder} folder.',
    zh: '位于 {folder} 文件夹中。',
  },
  'skipped-binary': {
    en: 'It is not a text file.',
    zh: '不是文本文件。',
  },
  'skipped-export': {
    en: 'Upriver exported it, and the code beside it may be newer.',
    zh: '这是 Upriver 导出的文件，旁边的代码可能比它更新。',
  },
  'skipped-format': {
    en: 'It is neither SQL nor an ETL format that Upriver reads.',
    zh: '既不是 SQL，也不是 Upriver 支持的 ETL 格式。',
  },
} satisfies ReasonWordings;
