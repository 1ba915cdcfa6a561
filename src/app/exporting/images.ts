import { drawSvg } from '../../export/picture/drawSvg';
import { pictureFrom, useCurrentPicture } from '../canvas/currentPicture';
import { layoutOf } from '../canvas/layoutOf';
import { useExplorer } from '../explorer/explorerStore';
import { say } from '../language/useWords';
import { notify } from '../notices/noticeStore';
import { currentTheme } from '../shell/preferences';
import { exportWords } from './words';

const SHARP = 2;
/** Desktop browsers all draw a canvas within these limits. Past its own, a browser silently draws nothing. */
const LONGEST_SIDE = 16_384;
const MOST_PIXELS = 64_000_000;

/** The canvas in sight or, from a view that has none, the lineage view's. */
async function drawing() {
  const { arrangement, marks } = useCurrentPicture.getState();
  if (arrangement) return drawSvg(pictureFrom(arrangement, marks), currentTheme());
  const { scene = { cards: [], wires: [] }, marks: explorerMarks } = useExplorer.getState();
  return drawSvg(pictureFrom({ scene, drawn: await layoutOf(scene) }, explorerMarks), currentTheme());
}

const asBlob = (chunks: Iterable<string>) => new Blob([...chunks], { type: 'image/svg+xml' });

export async function svgImage(): Promise<Blob> {
  return asBlob((await drawing()).chunks);
}

export async function pngImage(): Promise<Blob> {
  const { width, height, chunks } = await drawing();
  const image = new Image();
  image.src = URL.createObjectURL(asBlob(chunks));
  await image.decode();
  try {
    const largest = Math.min(SHARP, LONGEST_SIDE / Math.max(width, height), Math.sqrt(MOST_PIXELS / width / height));
    // A phone's limits are lower, and show only as a canvas that stays blank.
    for (let scale = largest; Math.min(width, height) * scale >= 1; scale /= 2) {
      const canvas = new OffscreenCanvas(width * scale, height * scale);
      const context = canvas.getContext('2d');
      context?.drawImage(image, 0, 0, canvas.width, canvas.height);
      if (!context?.getImageData(canvas.width >> 1, canvas.height >> 1, 1, 1).data[3]) continue;
      if (scale < 1) notify(say(exportWords.scaledDown, { percent: Math.ceil(scale * 100) }), 'warning');
      return await canvas.convertToBlob({ type: 'image/png' });
    }
    throw new Error(say(exportWords.noCanvas));
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
