import type { ReasonWordings } from './wording';

export const documentReasons = {
  'document-not-json': {
    en: 'This is not valid JSON: {detail}',
    zh: '这不是有效的 JSON：{detail}',
  },
  'document-other-format': {
    en: 'This file does not say "format": "{format}".',
    zh: '此文件没有声明 "format": "{format}"。',
  },
  'document-newer': {
    en: 'This file is in format version {version}, and this Upriver reads up to version {newest}. Upgrade Upriver to open it.',
    zh: '此文件的格式版本为 {version}，而当前 Upriver 最高支持版本 {newest}。请升级 Upriver 后再打开。',
  },
  'document-invalid': {
    en: 'This file is not valid at {path}: {detail}',
    zh: '此文件的 {path} 处无效：{detail}',
  },
} satisfies ReasonWordings;
