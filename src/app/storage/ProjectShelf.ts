import type { ProjectEntry, Trouble } from '../project/project';
import { type Contents, database, type ProjectRecord, type Result, STORES } from './database';

export interface Shelved {
  record: ProjectRecord;
  contents: Contents;
  result?: Result;
}

const TROUBLE_OF_ERROR = new Map<string, 'storageFull' | 'savedByNewer'>([
  ['QuotaExceededError', 'storageFull'],
  ['VersionError', 'savedByNewer'],
]);

/** The projects in this browser. A failure is reported and never thrown, since work can go on without storage. */
export class ProjectShelf {
  /** What this tab last read or wrote of each project. */
  private readonly known = new Map<string, { revision: number; contents: WeakRef<Contents> }>();

  constructor(private readonly onTrouble: (trouble: Trouble) => void) {}

  async list(): Promise<ProjectEntry[]> {
    const records = await this.attempt(async () => (await database()).getAll('projects'));
    return (records ?? [])
      .map(({ id, name, origin, savedAt }) => ({ id, name, origin, savedAt }))
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  load(id: string): Promise<Shelved | undefined> {
    return this.attempt(async () => {
      const transaction = (await database()).transaction(STORES);
      const [stored, contents, result] = await Promise.all([
        transaction.objectStore('projects').get(id),
        transaction.objectStore('contents').get(id),
        transaction.objectStore('results').get(id),
      ]);
      if (!stored || !contents) return undefined;
      const { revision, ...record } = stored;
      this.known.set(id, { revision, contents: new WeakRef(contents) });
      return { record, contents, result };
    });
  }

  /** Writes all or nothing. It gives `conflict`, and writes nothing, where another tab has changed the project. */
  save(record: ProjectRecord, contents: Contents): Promise<'saved' | 'conflict' | undefined> {
    return this.attempt(async () => {
      const { id } = record;
      const known = this.known.get(id);
      const transaction = (await database()).transaction(STORES, 'readwrite');
      const stored = await transaction.objectStore('projects').get(id);
      if (stored?.revision !== known?.revision) return 'conflict';

      const revision = (known?.revision ?? 0) + 1;
      const writes: Promise<unknown>[] = [transaction.objectStore('projects').put({ ...record, revision }, id)];
      if (known?.contents.deref() !== contents) {
        writes.push(
          transaction.objectStore('contents').put(contents, id),
          transaction.objectStore('results').delete(id),
        );
      }
      // A full disk aborts the transaction, whose own error names the cause.
      await Promise.all([transaction.done, Promise.allSettled(writes)]);
      this.known.set(id, { revision, contents: new WeakRef(contents) });
      return 'saved';
    });
  }

  /** Unlike the others, it throws. */
  async saveResult(id: string, contents: Contents, result: Result): Promise<void> {
    const transaction = (await database()).transaction(['projects', 'results'], 'readwrite');
    const stored = await transaction.objectStore('projects').get(id);
    const known = this.known.get(id);
    if (!known || stored?.revision !== known.revision || known.contents.deref() !== contents) return;
    await Promise.all([transaction.objectStore('results').put(result, id), transaction.done]);
  }

  async delete(id: string): Promise<void> {
    await this.attempt(async () => {
      const transaction = (await database()).transaction(STORES, 'readwrite');
      await Promise.all([...STORES.map((store) => transaction.objectStore(store).delete(id)), transaction.done]);
      this.known.delete(id);
    });
  }

  private async attempt<Value>(work: () => Promise<Value>): Promise<Value | undefined> {
    try {
      return await work();
    } catch (error) {
      this.onTrouble({ kind: TROUBLE_OF_ERROR.get((error as Error).name) ?? 'storageBlocked' });
      return undefined;
    }
  }
}
