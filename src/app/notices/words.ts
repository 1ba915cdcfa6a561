import type { Words } from '../language/phrase';

export const noticeWords = {
  storageFull: {
    en: 'This browser’s storage is full, so your latest changes are only in this tab. Delete a project to make room, or export JSON to keep them.',
    zh: '浏览器存储空间已满，最新的修改仅保留在此标签页中。请删除其他项目以释放空间，或导出 JSON 保存。',
  },
  storageBlocked: {
    en: 'This browser does not let Upriver save. You can work as usual in this tab. Export JSON to keep your work.',
    zh: '浏览器不允许 Upriver 保存数据。你仍可在此标签页中正常使用，请导出 JSON 以保留工作。',
  },
  savedByNewer: {
    en: 'The projects in this browser were saved by a newer Upriver, and are left untouched. Reload to get that version.',
    zh: '此浏览器中的项目由更新版本的 Upriver 保存，未作任何改动。请刷新页面以使用新版本。',
  },
  openElsewhere: {
    en: 'This project is also open in another tab. If you change it in both, the later changes are saved as a copy.',
    zh: '此项目已在另一个标签页中打开。如果两边都作了修改，较晚的修改将另存为副本。',
  },
  savedAsCopy: {
    en: 'Another tab changed this project, so your changes here were saved as “{name}”.',
    zh: '另一个标签页修改了此项目，因此这里的修改已另存为“{name}”。',
  },
  unreadable: { en: 'The browser could not read {path}, so it was left out.', zh: '浏览器无法读取 {path}，已略过。' },
  refused: { en: '{path} was not opened. {reason}', zh: '未能打开 {path}。{reason}' },
  failure: { en: 'Something went wrong: {cause}', zh: '出错了：{cause}' },
} satisfies Words;
