import { reviewQueue } from '../../graph/corrections/reviewQueue';
import type { Lineage } from '../../model/lineage';
import type { Settings } from '../../model/settings';
import type { RunOptions } from '../../pipeline/options';
import type { Executor } from '../../pipeline/task';
import type { Choices, Project, Trouble } from '../project/project';
import { failures } from '../runs/runsAnswers';
import type { Contents, ProjectRecord, Result } from '../storage/database';
import type { ProjectShelf } from '../storage/ProjectShelf';
import { packLineage, unpackLineage } from '../storage/packLineage';
import { Analyser } from './Analyser';
import { Analysis, type Baseline } from './Analysis';
import { filesOf } from './folders';

export interface Services {
  executor: Executor;
  shelf: ProjectShelf;
  onTrouble(trouble: Trouble): void;
}

/** A lineage, and what it was made from. */
interface Run {
  key: string;
  contents: Contents;
  lineage: Lineage;
}

/** Long enough for the first picture to be drawn before the worker is kept busy with storing. */
const RESULT_DELAY_MS = 500;

export function newProjectId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;
}

/** The project in this tab. A change that fails or is cancelled leaves it as it was. */
export class OpenProject {
  analysis?: Analysis;
  /** From the command line. They apply on top of the settings, and are never saved. */
  overrides: Settings = {};
  private readonly analyser: Analyser;
  private last?: Run;
  private keeping?: AbortController;

  constructor(
    public record: ProjectRecord,
    public contents: Contents,
    private readonly services: Services,
  ) {
    this.analyser = new Analyser(services.executor);
  }

  /** Starts from a lineage that is already known: a document's, or a stored result's. */
  startFrom(lineage: Lineage): void {
    this.last = { key: this.keyOf(this.record.choices), contents: this.contents, lineage };
  }

  /** One that is out of date, or cannot be read, is simply made again. */
  async startFromResult({ key, parts }: Result): Promise<void> {
    const lineage = key === this.keyOf(this.record.choices) && (await unpackLineage(parts).catch(() => undefined));
    if (lineage) this.startFrom(lineage);
  }

  async change(contents: Contents, choices: Choices, options: RunOptions): Promise<void> {
    const key = this.keyOf(choices);
    const files = filesOf(contents.folders);
    if (this.last?.key !== key || this.last.contents !== contents) {
      const lineage = await this.analyser.run(files, this.overridden(choices), options);
      // Resolving does not pause, so a Cancel that was pressed meanwhile is still waiting to be heard.
      await new Promise((resolve) => setTimeout(resolve));
      options.signal?.throwIfAborted();
      this.last = { key, contents, lineage };
      this.keepResultSoon(this.last);
    }
    this.analysis = new Analysis(this.last.lineage, files, choices, this.analysis?.baseline);
    this.contents = contents;
    this.record = { ...this.record, choices };
  }

  compareWith(baseline: Baseline | undefined): void {
    const { analysis } = this;
    if (analysis) this.analysis = new Analysis(analysis.uncorrected, analysis.files, analysis.choices, baseline);
  }

  /** Where another tab has saved first, this tab goes on in a copy, so that neither loses anything. */
  async save(): Promise<void> {
    const { shelf, onTrouble } = this.services;
    this.record = { ...this.record, savedAt: Date.now() };
    if (this.record.origin === 'server') return this.saveNudges();
    if ((await shelf.save(this.record, this.contents)) !== 'conflict') return;

    this.record = { ...this.record, id: newProjectId(), name: `${this.record.name} (2)` };
    if (await shelf.save(this.record, this.contents)) {
      onTrouble({ kind: 'savedAsCopy', id: this.record.id, name: this.record.name });
    }
  }

  /** Files and settings are a server's to keep. A kept edit would hide whatever has since changed on disk. */
  private async saveNudges(): Promise<void> {
    const { shelf } = this.services;
    await shelf.load(this.record.id);
    await shelf.save({ ...this.record, choices: { settings: {}, edits: new Map() } }, { folders: [] });
  }

  close(): void {
    this.keeping?.abort();
  }

  describe(): Project | undefined {
    const { analysis } = this;
    if (!analysis) return undefined;
    const { datasets, problems, files, jobs } = analysis.graph.lineage;
    return {
      ...this.record,
      summary: {
        tables: datasets.length,
        files: analysis.files.size || (files?.length ?? 0),
        errors: problems.filter(({ severity }) => severity === 'error').length,
        problems: problems.length,
        toReview: analysis.once(reviewQueue).length + analysis.orphans.length,
        hasSchedule: jobs.some(({ kind, after }) => kind === 'workflow' || after),
        runs: analysis.graph.lineage.runs?.length ?? 0,
        failures: failures(analysis).failures.length,
        baseline: analysis.baseline?.name,
      },
    };
  }

  overridden({ settings, edits }: Choices): Choices {
    const { dialect = settings.dialect, variables, schema } = this.overrides;
    return {
      edits,
      settings: {
        ...settings,
        dialect,
        variables: { ...settings.variables, ...variables },
        schema: { ...settings.schema, ...schema },
      },
    };
  }

  /** All that an analysis depends on, besides the files. This module's address changes with every build. */
  private keyOf(choices: Choices): string {
    if (this.record.origin === 'document') return '';
    const { corrections: _, ...settings } = this.overridden(choices).settings;
    return JSON.stringify([import.meta.url, settings, [...choices.edits]]);
  }

  /** A result only saves time, so failing to keep one is no trouble. */
  private keepResultSoon({ key, contents, lineage }: Run): void {
    this.keeping?.abort();
    if (this.record.origin === 'server') return;
    this.keeping = new AbortController();
    const { signal } = this.keeping;
    setTimeout(() => {
      packLineage(lineage, signal)
        .then((parts) => this.services.shelf.saveResult(this.record.id, contents, { key, parts }))
        .catch(() => {});
    }, RESULT_DELAY_MS);
  }
}
