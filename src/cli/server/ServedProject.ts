import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { oneLine } from '../../export/plainText';
import type { LineageGraph } from '../../graph/LineageGraph';
import type { ServedEvent, ServedFiles } from '../../model/served';
import type { Settings } from '../../model/settings';
import type { Pipeline } from '../../pipeline/Pipeline';
import type { Call } from '../Call';
import { type Listing, listFiles, realOf, rootOf } from '../project/listFiles';
import { readInput } from '../project/readInput';
import { overridesFrom, parseSettings, settingsPlace, wantedUnder } from '../project/settings';
import { noteEscapes, shownFrom, sourceOnDisk } from '../project/source';
import { FolderWatcher } from './FolderWatcher';

interface SeenFile {
  /** Where it really is. It is absent once the file has been removed. */
  place?: string;
  stamp?: string;
  /** The revision in which it last changed. */
  revision: number;
}

/** The paths that the server was given, kept up to date as they change. */
export class ServedProject {
  readonly settingsPlace: string;
  private readonly root: string;
  /** Tells this server's revisions from those of one that a page talked to before a restart. */
  private readonly session = randomUUID();
  private readonly files = new Map<string, SeenFile>();
  private readonly listeners = new Set<(event: ServedEvent) => void>();
  private readonly watcher = new FolderWatcher(() => this.follow());
  private revision = 0;
  private lastSettings = '';
  private turn: Promise<unknown> = Promise.resolve();
  private pipeline?: Pipeline;
  private analysed?: LineageGraph;

  private constructor(
    private readonly call: Call,
    readonly overrides: Settings,
  ) {
    this.root = rootOf(call.positionals);
    this.settingsPlace = resolve(settingsPlace(call, this.root));
  }

  static async open(call: Call): Promise<ServedProject> {
    const project = new ServedProject(call, await overridesFrom(call));
    noteEscapes(call, await project.scan(), shownFrom(project.root, call.positionals));
    return project;
  }

  changesSince(since: string | null): ServedFiles {
    const [session, revision] = since?.split(':') ?? [];
    const complete = session !== this.session;
    const changed = [...this.files].filter(([, file]) => complete || file.revision > Number(revision));
    return {
      name: basename(this.root),
      revision: `${this.session}:${this.revision}`,
      complete,
      paths: changed.filter(([, file]) => file.place).map(([path]) => path),
      removed: changed.filter(([, file]) => !file.place && !complete).map(([path]) => path),
    };
  }

  /** Undefined for a file that has gone since it was listed, or has been swapped for a link. */
  read(path: string): Uint8Array | undefined {
    const place = this.files.get(path)?.place;
    if (!place || realOf(place) !== place) return undefined;
    try {
      return readInput(place);
    } catch (error) {
      this.call.note(oneLine((error as Error).message));
      return undefined;
    }
  }

  async settings(): Promise<Settings> {
    return existsSync(this.settingsPlace) ? parseSettings(readInput(this.settingsPlace), this.settingsPlace) : {};
  }

  settingsRevision(): string {
    if (!existsSync(this.settingsPlace)) return 'none';
    return createHash('sha256').update(readFileSync(this.settingsPlace)).digest('base64url');
  }

  /** For routes that answer questions. The page analyses the files itself, so nothing is done until one asks. */
  graph(): Promise<LineageGraph> {
    return this.inTurn(async () => {
      if (this.analysed) return this.analysed;
      const { analyseSource, newPipeline } = await import('../project/project');
      this.pipeline ??= newPipeline();
      const source = await sourceOnDisk(this.call, this.call.positionals);
      this.analysed = (await analyseSource(this.call, source, this.pipeline)).graph;
      return this.analysed;
    });
  }

  /** Keeps scans, analyses and saves from overlapping. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.turn.then(work);
    this.turn = result.catch(() => undefined);
    return result;
  }

  subscribe(listener: (event: ServedEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  close(): void {
    this.watcher.close();
  }

  private follow(): void {
    // A folder may vanish in mid-scan, or the settings be half edited. What was last seen stands until the next try.
    this.inTurn(() => this.scan()).catch(() => this.watcher.tellIn());
  }

  private async scan(): Promise<Listing> {
    const settingsRevision = this.settingsRevision();
    if (settingsRevision !== this.lastSettings) this.announce('settings');
    this.lastSettings = settingsRevision;

    const given = this.call.positionals.map((path) => resolve(path));
    const listing = listFiles(this.root, given, wantedUnder(await this.settings()));
    const loose = given.filter((place) => !listing.folders.includes(place));
    this.watcher.watch([...listing.folders, ...[...loose, this.settingsPlace].map(dirname)]);

    const revision = this.revision + 1;
    const record = (path: string, file: Omit<SeenFile, 'revision'>) => {
      this.files.set(path, { ...file, revision });
      this.revision = revision;
    };
    for (const [path, place] of listing.files) {
      const { mtimeMs, ctimeMs, size } = statSync(place);
      const stamp = `${mtimeMs} ${ctimeMs} ${size}`;
      if (this.files.get(path)?.stamp !== stamp) record(path, { place: realOf(place), stamp });
    }
    for (const [path, { place }] of this.files) if (place && !listing.files.has(path)) record(path, {});
    if (this.revision === revision) this.announce('files');
    return listing;
  }

  private announce(event: ServedEvent): void {
    this.analysed = undefined;
    for (const listener of this.listeners) listener(event);
  }
}
