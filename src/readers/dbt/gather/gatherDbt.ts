import type { ReadOptions } from '../../../model/reading';
import type { Claim, TextFile } from '../../format';
import { artifactKindOf } from '../looksLikeDbt';
import { type FilePart, newProject, type Workspace } from '../project';
import { Artifacts } from './Artifacts';
import { Gathering } from './Gathering';
import { Layout } from './Layout';
import { projectsOf } from './projectSettings';

/** Claims the files of every dbt project and manifest in a folder, each with what it needs to be read alone. */
export async function gatherDbt(files: TextFile[], { variables }: ReadOptions): Promise<Map<string, Claim>> {
  const layout = new Layout(files);
  const artifacts = artifactsIn(files);
  const workspace: Workspace = { projects: projectsOf(layout.homes, files), macroFiles: [] };
  const parts = addAbsentPackages(workspace, artifacts);
  for (const project of workspace.projects) project.adapter = artifacts.adapter ?? project.adapter;

  const gathering = new Gathering(files, layout, workspace, artifacts, variables);
  gathering.run();
  return new Map([...gathering.parts, ...parts].map(([path, file]) => [path, { context: workspace, file }]));
}

function artifactsIn(files: TextFile[]): Artifacts {
  const artifacts = new Artifacts();
  // One in `target/` is the latest. Others are kept for docs, or to compare states.
  const inTarget = ({ path }: TextFile) => Number(`/${path}`.includes('/target/'));
  const found = (kind: string) =>
    files.filter((file) => artifactKindOf(file) === kind).sort((a, b) => inTarget(b) - inTarget(a));
  for (const file of found('manifest')) artifacts.addManifest(file);
  for (const file of found('catalog')) artifacts.addCatalog(file);
  return artifacts;
}

/** What a manifest has of projects that are not in the folder is read from the manifest itself. */
function addAbsentPackages({ projects, macroFiles }: Workspace, artifacts: Artifacts): Map<string, FilePart> {
  const present = new Set(projects.map(({ name }) => name));
  const projectNamed = (name: string) => {
    const found = projects.findIndex((project) => project.name === name);
    const index = found >= 0 ? found : projects.push(newProject(name, 0)) - 1;
    return { index, project: projects[index] };
  };

  const parts = new Map<string, FilePart>();
  for (const [path, findings] of artifacts.findings) parts.set(path, { resources: [], findings });
  for (const { path, packageName, keys, resource } of artifacts.entries.values()) {
    if (present.has(packageName)) continue;
    const { index, project } = projectNamed(packageName);
    resource.table.columns = resource.columns?.map(({ name }) => name);
    for (const key of keys) project?.[resource.kind === 'source' ? 'sources' : 'refs'].set(key, resource.table);
    parts.get(path)?.resources.push({ ...resource, project: index });
  }
  for (const [packageName, macros] of artifacts.macros) {
    const project = present.has(packageName) ? undefined : projectNamed(packageName).project;
    if (project) for (const [name, text] of macros) project.macros.set(name, macroFiles.push(text) - 1);
  }
  return parts;
}
