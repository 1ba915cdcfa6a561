import Papa from 'papaparse';
import type { Column, Span } from '../../../model/lineage';
import type { Dict, Value } from '../../../sql/jinja/value';
import type { TextFile } from '../../format';
import { DBT_CALL } from '../looksLikeDbt';
import { parseYaml } from '../parseYaml';
import type { FilePart, Project, Resource, Workspace } from '../project';
import { configure, listAt, textAt } from '../settings';
import type { Artifacts } from './Artifacts';
import { adapterFromClues } from './adapterFromClues';
import type { Home, Layout, Membership } from './Layout';
import { Namer } from './Namer';
import { configFrom } from './projectSettings';
import { addDocs, type Docs, type Patch, patchesIn, snapshotsIn, sourcesIn } from './properties';

const MACRO_NAME = /\{%[-+]?\s*macro\s+([\p{L}\d_]+)/gu;
const SNAPSHOT_BLOCK = /\{%-?\s*snapshot\s+(\w+)[\s\S]*?(?:endsnapshot\s*-?%\}|$)/g;
const SECTIONS = { model: 'models', seed: 'seeds', snapshot: 'snapshots' };

interface Member extends Membership {
  file: TextFile;
  project: Project;
  /** The file's name, without its extension. */
  stem: string;
  extension: string;
}

/** Goes through the files of the projects in a folder, and finds out what each builds and what that is called. */
export class Gathering {
  readonly parts = new Map<string, FilePart>();
  private readonly docs: Docs = new Map();
  private readonly patches = new Map<Project, Map<string, Patch>>();
  private readonly members: Member[];
  private readonly namer: Namer;

  constructor(
    files: TextFile[],
    private readonly layout: Layout,
    private readonly workspace: Workspace,
    private readonly artifacts: Artifacts,
    variables: Record<string, string>,
  ) {
    this.members = files.flatMap((file) =>
      layout.membershipsOf(file).flatMap((membership) => {
        const [, stem = '', extension = ''] = /([^/]*)\.([^./]+)$/.exec(file.path) ?? [];
        const project = workspace.projects[membership.home.index];
        return project ? [{ ...membership, file, project, stem, extension: extension.toLowerCase() }] : [];
      }),
    );
    this.addMacros();
    this.namer = new Namer(workspace, variables);
  }

  run(): void {
    for (const home of this.layout.homes) this.addProjectFile(home);
    for (const project of this.workspace.projects) {
      const own = () => this.members.filter((member) => member.project === project && member.role !== 'seed');
      project.adapter ??= adapterFromClues(own().map(({ file }) => file.text));
    }
    const members = this.members.filter(({ role }) => role !== 'generated' && role !== 'test');
    for (const { file, extension } of members) if (extension === 'md') addDocs(this.docs, file.text);

    // Parsed once, however many projects share it.
    const yamls = new Map<string, Value>();
    const properties = members.filter(({ extension, role }) => /^ya?ml$/.test(extension) && role !== 'other');
    for (const member of properties.filter(({ file, home }) => file !== home.file)) {
      const { path, text } = member.file;
      if (!yamls.has(path)) {
        const { value, findings } = parseYaml(text);
        yamls.set(path, value);
        this.parts.set(path, { resources: [], findings });
      }
      this.addProperties(member, yamls.get(path));
    }
    for (const member of this.members) this.addFile(member, yamls.get(member.file.path));
  }

  private addMacros(): void {
    const indexes = new Map<TextFile, number>();
    for (const { file, project, role, extension } of this.members) {
      if (role !== 'macro' || extension !== 'sql') continue;
      const index = indexes.get(file) ?? this.workspace.macroFiles.push(file.text) - 1;
      indexes.set(file, index);
      for (const [, name = ''] of file.text.matchAll(MACRO_NAME)) project.macros.set(name, index);
      this.parts.set(file.path, { resources: [], findings: [], macros: true });
    }
  }

  private addProjectFile({ file, findings, settings, index }: Home): void {
    if (!file) return;
    const resources = ['on-run-start', 'on-run-end'].map((name): Resource => {
      const start = Math.max(0, file.text.indexOf(name));
      const config = new Map([['pre_hook', listAt(settings, name)]]);
      return { kind: 'operation', name, project: index, table: { identifier: name }, span: [start, start], config };
    });
    this.parts.set(file.path, { resources, findings });
  }

  private addProperties({ file, project, home }: Member, yaml: Value): void {
    const patches = this.patches.get(project) ?? new Map<string, Patch>();
    this.patches.set(project, patches);
    for (const [name, patch] of patchesIn(yaml, this.docs)) patches.set(name, patch);
    for (const source of sourcesIn(file, yaml, project, this.namer, this.docs)) {
      const resource = this.withArtifacts({ ...source, project: home.index }, source.name, file);
      project.sources.set(source.name, resource.table);
      this.claim(file, resource);
    }
  }

  private addFile(member: Member, yaml: Value): void {
    const { file, role, stem: name, extension, home } = member;
    const { path, text } = file;
    const span: Span = [0, text.length];
    if (role === 'generated' || (role === 'test' && /^(sql|csv|ya?ml)$/.test(extension))) {
      if (!this.parts.has(path)) this.parts.set(path, { resources: [], findings: [], skipped: role });
    } else if (yaml) for (const snapshot of snapshotsIn(file, yaml)) this.addBuilt(member, 'snapshot', snapshot);
    else if (extension === 'csv' && role === 'seed') this.addBuilt(member, 'seed', { name, span: firstLine(text) });
    else if (extension === 'py' && role === 'model' && /\bdef\s+model\s*\(/.test(text)) {
      this.addBuilt(member, 'model', { name, span, code: { language: 'python' } });
    } else if (extension === 'sql' && role !== 'macro') {
      const code = { language: 'jinja' as const };
      const blocks = Array.from(text.matchAll(SNAPSHOT_BLOCK));
      for (const { 0: block, 1: name = '', index } of blocks) {
        this.addBuilt(member, 'snapshot', { name, span: [index, index + block.length], code });
      }
      if (blocks.length > 0) return;
      if (role === 'model' || role === 'snapshot') this.addBuilt(member, role, { name, span, code });
      else if (role === 'analysis' || DBT_CALL.test(text)) {
        const table = { identifier: name };
        this.claim(file, { kind: 'analysis', name, project: home.index, table, span, config: new Map(), code });
      }
    }
  }

  private addBuilt(member: Member, kind: keyof typeof SECTIONS, found: Pick<Resource, 'name' | 'span' | 'code'>): void {
    const { file, project, home, folders } = member;
    const { version, config: patched = [], ...description } = this.patches.get(project)?.get(found.name) ?? {};
    const path = [
      home.name,
      ...folders,
      ...(member.stem === found.name || found.code?.text ? [] : [member.stem]),
      found.name,
    ];
    const config = configure(configFrom(home, SECTIONS[kind], path), patched);
    const table = { identifier: version?.identifier ?? found.name };
    const draft: Resource = { ...found, ...description, kind, project: home.index, table, config };

    // A package's own settings give way to those of the project that installed it.
    const root = home.root === home.index ? undefined : this.layout.homes[home.root];
    const imposed = root ? configFrom(root, SECTIONS[kind], path) : [];
    const own = found.code && !found.code.text ? this.namer.ownConfig(project, draft, file.text) : [];
    const naming = new Map([...config, ...own, ...imposed]);
    configure(config, imposed);
    draft.table = this.namer.tableOf(project, naming, table.identifier);
    if (kind === 'seed') draft.columns = seedColumns(file.text, config);

    const keys = version?.keys ?? [found.name];
    const resource = this.withArtifacts(draft, keys[0] ?? '', file);
    const enabled = !/^false$/i.test(this.namer.setting(project, naming.get('enabled')) ?? '');
    for (const key of keys) if (enabled || !project.refs.has(key)) project.refs.set(key, resource.table);
    this.claim(file, resource);
  }

  /** A manifest's names win, and a catalog's columns. */
  private withArtifacts(resource: Resource, key: string, file: TextFile): Resource {
    const entry = this.artifacts.entries.get(
      `${resource.kind}.${this.workspace.projects[resource.project]?.name}.${key}`,
    );
    if (entry) {
      if (entry.keys.length > 0) resource.table = { ...entry.resource.table };
      resource.columns = entry.resource.columns ?? resource.columns;
      if (entry.raw?.replaceAll('\r', '') === file.text.trim().replaceAll('\r', '')) resource.compiled = entry.compiled;
    }
    if (resource.columns) resource.table.columns = resource.columns.map(({ name }) => name);
    return resource;
  }

  /** A file that several projects share is read as part of the first. */
  private claim({ path }: TextFile, resource: Resource): void {
    const part = this.parts.get(path) ?? { resources: [], findings: [] };
    if ((part.resources[0] ?? resource).project === resource.project) part.resources.push(resource);
    this.parts.set(path, part);
  }
}

function firstLine(text: string): Span {
  return [0, /^.*/.exec(text)?.[0].length ?? 0];
}

function seedColumns(csv: string, config: Dict): Column[] {
  // With none stated, Papa Parse detects it.
  const delimiter = String(config.get('delimiter') ?? '');
  const [header = []] = Papa.parse<string[]>(csv.slice(...firstLine(csv)), { delimiter }).data;
  return header
    .filter((name) => name.trim() !== '')
    .map((name) => ({ name: name.trim().toLowerCase(), type: textAt(config, 'column_types', name) }));
}
