import { say } from '../language/useWords';
import { commonWords } from '../language/words';
import { notify } from '../notices/noticeStore';
import { whileWorking } from '../shell/status';

/** The browser needs the address only until the download has begun. */
const ADDRESS_LIFE_MS = 60_000;

/** Saves what `make` gives under a name, less the characters that file systems refuse. */
export function download(name: string, make: () => Promise<Blob>): Promise<void> {
  return whileWorking(async () => {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(await make());
    link.download = name.replace(/[\\/:*?"<>|]+/g, '_');
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_LIFE_MS);
  });
}

/** The clipboard is handed a promise, since Safari allows a write only while the click is being handled. */
export function copy(make: () => Promise<Blob>): Promise<void> {
  return whileWorking(async () => {
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': make() })]);
    notify(say(commonWords.copied));
  });
}
