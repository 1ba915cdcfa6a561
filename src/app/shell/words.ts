import type { Words } from '../language/phrase';

export const shellWords = {
  views: { en: 'Views', zh: '视图' },
  theme: { en: 'Switch between light and dark', zh: '切换浅色或深色' },
  help: { en: 'Help', zh: '帮助' },
  keyboard: { en: 'Keyboard', zh: '快捷键' },
  keySearch: { en: 'Search', zh: '搜索' },
  keyUndo: { en: 'Undo', zh: '撤销' },
  keyRedo: { en: 'Redo', zh: '重做' },
  keyPaste: { en: 'Paste SQL', zh: '粘贴 SQL' },
  keyBack: { en: 'Back to the last selection', zh: '返回上一个选择' },
  keyMove: { en: 'Next card or column', zh: '下一张卡片或字段' },
  keyPan: { en: 'Move about the graph', zh: '平移血缘图' },
  notices: { en: 'Open-source licences', zh: '开源许可' },
  viewFailed: { en: 'This view could not be shown', zh: '无法显示此视图' },
} satisfies Words;
