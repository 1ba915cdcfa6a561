import { isLineageDocument } from '../../graph/documents/sniff';
import { extensionOf } from '../../model/paths';
import { SETTINGS_FILE } from '../../model/settings';
import { entriesOf } from '../../pipeline/intake/entriesOf';
import type { InputFile } from '../../pipeline/options';
import type { ArrivingFile } from '../intake/pickedFile';
import type { Trouble } from '../project/project';
import { decoded } from './decoded';
import type { Arrivals } from './folders';

export interface NamedText {
  path: string;
  text: string;
}

export interface Delivery {
  arrivals: Arrivals;
  /** An exported lineage, given by itself. */
  document?: NamedText;
  /** Settings files, each with the name of the folder that it came in. */
  settings: (NamedText & { folder: string })[];
}

/** Gathers the files of one drop, which come from the page in batches. */
export class Inbox {
  private delivery: Delivery = { arrivals: new Map(), settings: [] };

  constructor(private readonly onTrouble: (trouble: Trouble) => void) {}

  async receive(batch: ArrivingFile[]): Promise<void> {
    const { arrivals, settings } = this.delivery;
    await Promise.all(
      batch.map(async ({ folder, path, content: given }) => {
        if (given === undefined) return this.onTrouble({ kind: 'unreadable', path });
        const content = typeof given === 'string' ? given : new Uint8Array(given);
        if (path === SETTINGS_FILE) {
          settings.push({ folder, path, text: (await decoded({ path, content })) ?? '' });
          return;
        }
        const files = arrivals.get(folder) ?? new Map();
        arrivals.set(folder, files);
        for (const file of await unpacked({ path, content })) files.set(file.path, file.content);
      }),
    );
  }

  empty(): void {
    this.delivery = { arrivals: new Map(), settings: [] };
  }

  /** Hands over what has come, and starts afresh. */
  async take(): Promise<Delivery> {
    const { delivery } = this;
    this.empty();
    const [only, other] = [...delivery.arrivals.values()].flatMap((files) => [...files].slice(0, 2));
    if (!only || other || extensionOf(only[0]) !== 'json') return delivery;
    const text = (await decoded({ path: only[0], content: only[1] })) ?? '';
    return isLineageDocument(text) ? { ...delivery, document: { path: only[0], text } } : delivery;
  }
}

/** An archive's files can then be excluded and edited like any others. One with a fault is left to the pipeline. */
async function unpacked(file: InputFile): Promise<InputFile[]> {
  if (extensionOf(file.path) !== 'zip') return [file];
  const entries = await entriesOf(file);
  if (entries.some(({ refusal }) => refusal)) return [file];
  return entries.map(({ path, bytes, text }) => ({ path, content: bytes ?? text ?? '' }));
}
