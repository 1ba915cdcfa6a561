import { withoutCorrections } from '../../graph/corrections/withoutCorrections';
import type { ServedFiles, ServedSettings } from '../../model/served';
import type { RunOptions } from '../../pipeline/options';
import type { Executor } from '../../pipeline/task';
import type { ArrivingFile } from '../intake/pickedFile';
import type { Choices, Nudges, Origin, Project, Trouble, WorkerListener } from '../project/project';
import type { Contents, ProjectRecord } from '../storage/database';
import { holdProject } from '../storage/holdProject';
import { ProjectShelf } from '../storage/ProjectShelf';
import { Analyser } from './Analyser';
import type { Analysis } from './Analysis';
import { filesOf, withArrivals, withoutPaths } from './folders';
import { type Delivery, Inbox, type NamedText } from './Inbox';
import { newProjectId, OpenProject, type Services } from './OpenProject';
import { lineageIn, settingsIn } from './readDocuments';
import { warmUp } from './warmUp';
import { withSettingsFile } from './withSettingsFile';

const PROGRESS_INTERVAL_MS = 80;

function newRecord(name: string, origin: Origin, id = newProjectId()): ProjectRecord {
  return { id, name, origin, savedAt: 0, choices: { settings: {}, edits: new Map() }, nudges: new Map() };
}

/** Everything that the page can do to a project. The page waits for one command to end before it gives the next. */
export class Workbench {
  private readonly onTrouble = (trouble: Trouble) => this.listener.onTrouble(trouble);
  private readonly inbox = new Inbox(this.onTrouble);
  private readonly services: Services;
  private project?: OpenProject;
  private isWarm = false;
  private running?: AbortController;

  constructor(
    executor: Executor,
    private readonly listener: WorkerListener,
  ) {
    this.services = { executor, shelf: new ProjectShelf(this.onTrouble), onTrouble: this.onTrouble };
  }

  get analysis(): Analysis | undefined {
    return this.project?.analysis;
  }

  describe(): Project | undefined {
    return this.project?.describe();
  }

  list() {
    return this.services.shelf.list();
  }

  /** `total` counts the files of all the batches. */
  receive(batch: ArrivingFile[], total = batch.length): Promise<void> {
    if (!this.isWarm && total > batch.length * 2) warmUp(this.services.executor, batch);
    this.isWarm = true;
    return this.inbox.receive(batch);
  }

  cancel(): void {
    this.inbox.empty();
    this.running?.abort();
  }

  /** Adds what was received to the open project. It starts one, with that name, where there is none to add to. */
  async takeIn(name: string, origin: Origin): Promise<void> {
    const delivery = await this.inbox.take();
    if (delivery.document) return this.startDocument(delivery.document);
    const adds = delivery.arrivals.size === 0 || (this.project?.record.origin === 'files' && origin === 'files');
    const project = (adds && this.project) || new OpenProject(newRecord(name, origin), { folders: [] }, this.services);
    await this.deliver(project, delivery);
    this.show(project);
    await project.save();
  }

  /** Takes what was received as the server's files, or as the changes to them. */
  async takeServed(changes: ServedFiles | undefined, { settings, overrides }: ServedSettings): Promise<void> {
    const { arrivals, document } = await this.inbox.take();
    if (document && changes?.complete) return this.startDocument(document);
    const project = changes?.complete ? await this.servedProject(changes.name) : this.project;
    if (project?.record.origin !== 'server') return;

    const removed = new Set(changes?.removed);
    const kept = changes?.complete ? [] : withoutPaths(project.contents.folders, (path) => removed.has(path));
    const contents = changes ? { folders: withArrivals(kept, arrivals) } : project.contents;
    // A file that changed on disk is newer than any edit of it in the page.
    const outdated = new Set(changes?.complete ? [] : changes?.paths);
    const edits = new Map([...project.record.choices.edits].filter(([path]) => !outdated.has(path)));
    project.overrides = overrides;
    await project.change(contents, { settings, edits }, this.runOptions());
    this.show(project);
  }

  async open(id: string): Promise<void> {
    const options = this.runOptions();
    options.onProgress?.({ stage: 'opening', done: 0, total: 0 });
    const shelved = await this.services.shelf.load(id);
    if (!shelved) return;
    const { record, contents, result } = shelved;
    const project = new OpenProject(record, contents, this.services);
    if (contents.document) project.startFrom(withoutCorrections(JSON.parse(contents.document)));
    else if (result) await project.startFromResult(result);
    await project.change(contents, record.choices, options);
    options.signal?.throwIfAborted();
    this.show(project);
  }

  close(): void {
    this.show(undefined);
  }

  async delete(id: string): Promise<void> {
    if (this.project?.record.id === id) this.close();
    await this.services.shelf.delete(id);
  }

  async choose(choices: Choices): Promise<void> {
    await this.project?.change(this.project.contents, choices, this.runOptions());
    await this.project?.save();
  }

  /** Takes the path of a file or of a folder. */
  async remove(removed: string): Promise<void> {
    const { project } = this;
    if (!project) return;
    const folders = withoutPaths(project.contents.folders, (path) => `${path}/`.startsWith(`${removed}/`));
    await project.change({ folders }, project.record.choices, this.runOptions());
    await project.save();
  }

  async relabel(labels: { name: string } | { nudges: Nudges }): Promise<void> {
    if (this.project) this.project.record = { ...this.project.record, ...labels };
    await this.project?.save();
  }

  /** Compares the project with what was received: another folder, or an exported document. */
  async compareWithReceived(name: string): Promise<void> {
    const { arrivals, document } = await this.inbox.take();
    const { project } = this;
    if (!project) return;
    const choices = project.overridden({ settings: project.record.choices.settings, edits: new Map() });
    const lineage = document
      ? await lineageIn(document, this.onTrouble)
      : await new Analyser(this.services.executor).run(filesOf(withArrivals([], arrivals)), choices, this.runOptions());
    if (lineage) project.compareWith({ name, lineage });
  }

  /** Keeps the project as it is now, to compare later states with. Without a name, it ends the comparison. */
  compareWithPresent(name?: string): void {
    const lineage = this.analysis?.uncorrected;
    this.project?.compareWith(name && lineage ? { name, lineage } : undefined);
  }

  private async deliver(project: OpenProject, { arrivals, settings: settingsFiles }: Delivery): Promise<void> {
    const folders = withArrivals(project.contents.folders, arrivals);
    const contents: Contents = arrivals.size > 0 ? { folders } : project.contents;
    let { settings } = project.record.choices;
    for (const file of settingsFiles) {
      const dropped = await settingsIn(file, this.onTrouble);
      const prefix = folders.find(({ name }) => name === file.folder)?.prefix ?? '';
      if (dropped) settings = withSettingsFile(settings, dropped, prefix);
    }
    const [before, after] = [filesOf(project.contents.folders), filesOf(folders)];
    const edits = new Map([...project.record.choices.edits].filter(([path]) => before.get(path) === after.get(path)));
    await project.change(contents, { settings, edits }, this.runOptions());
  }

  private async startDocument(file: NamedText): Promise<void> {
    const lineage = await lineageIn(file, this.onTrouble);
    if (!lineage) return;
    const record = newRecord(file.path.replace(/\.json$/i, ''), 'document');
    const project = new OpenProject(record, { folders: [], document: JSON.stringify(lineage) }, this.services);
    project.startFrom(withoutCorrections(lineage));
    await project.change(project.contents, { settings: { corrections: lineage.corrections }, edits: new Map() }, {});
    this.show(project);
    await project.save();
  }

  private async servedProject(name: string): Promise<OpenProject> {
    const id = `server:${name}`;
    if (this.project?.record.id === id) return this.project;
    const record = (await this.services.shelf.load(id))?.record ?? newRecord(name, 'server', id);
    return new OpenProject(record, { folders: [] }, this.services);
  }

  private show(project: OpenProject | undefined): void {
    if (project === this.project) return;
    this.project?.close();
    this.project = project;
    const id = project?.record.origin === 'server' ? undefined : project?.record.id;
    holdProject(id).then((alone) => alone || this.onTrouble({ kind: 'openElsewhere' }));
  }

  private runOptions(): RunOptions {
    this.running = new AbortController();
    let lastTime = 0;
    return {
      signal: this.running.signal,
      onProgress: (progress) => {
        if (progress.path && Date.now() - lastTime < PROGRESS_INTERVAL_MS) return;
        lastTime = Date.now();
        this.listener.onProgress(progress);
      },
    };
  }
}
