import type { Words } from '../language/phrase';

export const projectWords = {
  menu: { en: 'Project', zh: '项目' },
  addFolder: { en: 'Add or replace a folder', zh: '添加或替换文件夹' },
  addFiles: { en: 'Add files', zh: '添加文件' },
  rename: { en: 'Rename project', zh: '重命名项目' },
  renameAction: { en: 'Rename', zh: '重命名' },
  name: { en: 'Name', zh: '名称' },
  delete: { en: 'Delete project', zh: '删除项目' },
  deleteTitle: { en: 'Delete “{name}”?', zh: '删除“{name}”？' },
  deleteAction: { en: 'Delete', zh: '删除' },
  deleteWarning: {
    en: 'This removes its files, settings and corrections from this browser, for good. The files on your disk stay as they are.',
    zh: '将从此浏览器中永久删除其文件、设置和修正。磁盘上的文件不受影响。',
  },
  new: { en: 'New project', zh: '新建项目' },
  served: { en: 'Files from the command line', zh: '命令行指定的文件' },
  undo: { en: 'Undo', zh: '撤销' },
  redo: { en: 'Redo', zh: '重做' },
} satisfies Words;
