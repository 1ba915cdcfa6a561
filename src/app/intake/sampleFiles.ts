import type { PickedFile } from './pickedFile';

const texts = import.meta.glob<string>('./**', {
  base: '../../../public/sample',
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Whatever is in `public/sample` when the app is built. */
export const sampleFiles: PickedFile[] = Object.entries(texts).map(([path, content]) => ({
  folder: 'sample',
  path: path.slice('./'.length),
  content,
}));
