import { type FSWatcher, watch } from 'node:fs';

/** An editor's save or a checkout is many events. They are told as one, this long after the first. */
const SETTLE_MILLISECONDS = 120;
const POLL_MILLISECONDS = 2000;

/**
 * Tells that something changed in some folders. It watches each by itself, since a recursive watch on Linux takes
 * every file in `.git` and `node_modules` too. It never keeps the process alive.
 */
export class FolderWatcher {
  private watchers: FSWatcher[] = [];
  private timer: NodeJS.Timeout | undefined;
  private readonly onChange: () => void;

  constructor(onChange: () => void) {
    this.onChange = onChange;
  }

  /** Every watch is made anew, since a folder that was replaced has the old name and no watch. */
  watch(folders: Iterable<string>): void {
    const old = this.watchers;
    const changed = () => this.tellIn(SETTLE_MILLISECONDS);
    this.watchers = [];
    for (const folder of new Set(folders)) {
      try {
        this.watchers.push(watch(folder, { persistent: false }, changed).on('error', changed));
      } catch {
        // The folder has gone, or the system has no more watches to give.
        this.tellIn(POLL_MILLISECONDS);
      }
    }
    for (const watcher of old) watcher.close();
  }

  close(): void {
    this.watch([]);
    clearTimeout(this.timer);
  }

  tellIn(milliseconds = POLL_MILLISECONDS): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.onChange();
    }, milliseconds).unref();
  }
}
