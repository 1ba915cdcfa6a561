import type { Words } from '../language/phrase';

export const intakeWords = {
  headline: { en: 'Follow your data upriver', zh: '溯流而上，看清数据' },
  lead: {
    en: 'See where every table and column comes from, and what a change would break.',
    zh: '查看每张表、每个字段从何而来，以及一次改动会影响什么。',
  },
  dropHere: { en: 'Drop a folder of SQL or ETL jobs anywhere', zh: '把 SQL 或 ETL 作业文件夹拖到页面任意位置' },
  formats: {
    en: 'SQL in any dialect, procedures, dbt, shell, Python, DataX, Kettle and more, or an exported JSON',
    zh: '支持各种方言的 SQL、存储过程、dbt、Shell、Python、DataX、Kettle 等，也可打开导出的 JSON',
  },
  chooseFolder: { en: 'Choose a folder', zh: '选择文件夹' },
  chooseFiles: { en: 'Choose files', zh: '选择文件' },
  paste: { en: 'Paste SQL', zh: '粘贴 SQL' },
  analyse: { en: 'Show lineage', zh: '查看血缘' },
  openSample: { en: 'Open the sample', zh: '打开示例' },
  sampleName: { en: 'Sample warehouse', zh: '示例数仓' },
  privacy: { en: 'Your files stay in this browser. Nothing is uploaded.', zh: '文件只留在此浏览器中，不会上传。' },
  recent: { en: 'Recent projects', zh: '最近的项目' },
  dropToOpen: { en: 'Drop to see its lineage', zh: '松开即可查看血缘' },
  dropToAdd: { en: 'Drop to add to “{name}”', zh: '松开即可添加到“{name}”' },
  editsReplaced: {
    en: 'The new files replaced edits that you made here. Undo brings the edits back.',
    zh: '新文件覆盖了你在此处所作的编辑，撤销即可恢复这些编辑。',
  },
  noFiles: { en: 'There are no files in what you dropped.', zh: '拖入的内容中没有文件。' },
  progress: { en: 'Progress', zh: '进度' },
  opening: { en: 'Opening files', zh: '正在打开文件' },
  reading: { en: 'Reading', zh: '正在解析' },
  resolving: { en: 'Tracing columns', zh: '正在追踪字段' },
  filesDone: { en: '{done} of {total}', zh: '{done} / {total}' },
} satisfies Words;
