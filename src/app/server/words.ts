import type { Words } from '../language/phrase';

export const serverWords = {
  saved: { en: 'Saved to upriver.json.', zh: '已保存到 upriver.json。' },
  notRead: { en: 'The settings file was not read. {cause}', zh: '未能读取设置文件。{cause}' },
  notSaved: { en: 'Your change was not saved to the settings file. {cause}', zh: '修改未能保存到设置文件。{cause}' },
} satisfies Words;
