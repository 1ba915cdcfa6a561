import { folderOf } from '../../../model/paths';
import type { Finding } from '../../../model/reading';
import type { Value } from '../../../sql/jinja/value';
import type { TextFile } from '../../format';
import { DBT_CALL, PROJECT_FILE } from '../looksLikeDbt';
import { parseYaml } from '../parseYaml';
import { at, listAt, textAt } from '../settings';

export type Role = 'model' | 'seed' | 'snapshot' | 'analysis' | 'macro' | 'test' | 'generated' | 'other';

/** A folder with a `dbt_project.yml`, or the whole drop where dbt files lie outside any. */
export interface Home {
  index: number;
  /** That of the project that installed it, or its own. */
  root: number;
  name: string;
  /** With a slash at its end, unless it is the top. */
  folder: string;
  settings: Value;
  file?: TextFile;
  findings: Finding[];
}

/** A file's part in one project. Several projects may share a folder of sources or macros. */
export interface Membership {
  home: Home;
  role: Role;
  /** The folders between the role's own and the file. */
  folders: string[];
}

/** For each role: its keys in `dbt_project.yml`, the older last, and its folders by default. */
const ROLE_FOLDERS: [Role, keys: string[], defaults: string[]][] = [
  ['model', ['model-paths', 'source-paths'], ['models']],
  ['snapshot', ['snapshot-paths'], ['snapshots']],
  ['seed', ['seed-paths', 'data-paths'], ['seeds', 'data']],
  ['macro', ['macro-paths'], ['macros']],
  ['analysis', ['analysis-paths'], ['analyses', 'analysis']],
  ['test', ['test-paths'], ['tests']],
  ['generated', ['target-path'], ['target']],
];
const PACKAGE_FOLDERS = ['dbt_packages', 'dbt_modules', 'dbt_internal_packages'];

/** Which projects a folder holds, and what each of its files is to them. */
export class Layout {
  readonly homes: Home[] = [];
  private readonly byFolder = new Map<string, Omit<Membership, 'folders'>[]>();
  private readonly packageFolders = new Map<string, Home>();
  private loose?: Home;

  constructor(files: TextFile[]) {
    const projectFiles = files.filter(({ path }) => PROJECT_FILE.test(path));
    for (const file of projectFiles.sort((a, b) => a.path.length - b.path.length)) this.addProject(file);
    if (files.some(({ path, text }) => path.endsWith('.sql') && !this.nearest(path) && DBT_CALL.test(text))) {
      this.loose = this.addHome({ name: 'project', folder: '', settings: undefined, findings: [] });
    }
  }

  membershipsOf(file: TextFile): Membership[] {
    const found = this.nearest(file.path);
    if (found) return found;
    const role = this.loose && looseRoleOf(file);
    return this.loose && role ? [{ home: this.loose, role, folders: [] }] : [];
  }

  private nearest(path: string): Membership[] | undefined {
    for (let folder = folderOf(path); ; folder = folderOf(folder.slice(0, -1))) {
      const found = this.byFolder.get(folder);
      const folders = found && path.slice(folder.length).split('/').slice(0, -1);
      if (folders) return found.map((membership) => ({ ...membership, folders }));
      if (folder === '') return undefined;
    }
  }

  private addProject(file: TextFile): void {
    const folder = folderOf(file.path);
    const installer = this.packageFolders.get(folderOf(folder.slice(0, -1)));
    const [around] = this.nearest(file.path) ?? [];
    // A package's own integration tests come with it, and are no part of the user's warehouse.
    if (around && around.home.root !== around.home.index) {
      this.byFolder.set(folder, [{ home: around.home, role: 'test' }]);
      return;
    }
    const { value: settings, findings } = parseYaml(file.text);
    const home = this.addHome({ name: textAt(settings, 'name') ?? folder, folder, settings, file, findings });
    home.root = installer?.index ?? home.index;

    for (const [role, keys, defaults] of ROLE_FOLDERS) {
      const key = keys.find((candidate) => at(settings, candidate));
      for (const path of key ? listAt(settings, key) : defaults) this.assign(joinFolder(folder, path), home, role);
    }
    if (!this.byFolder.has(folder)) this.assign(folder, home, 'other');
    for (const path of listAt(settings, 'packages-install-path').concat(PACKAGE_FOLDERS)) {
      this.packageFolders.set(joinFolder(folder, path), home);
    }
  }

  private addHome(home: Omit<Home, 'index' | 'root'>): Home {
    const added = { ...home, index: this.homes.length, root: this.homes.length };
    this.homes.push(added);
    return added;
  }

  private assign(folder: string, home: Home, role: Role): void {
    this.byFolder.set(folder, (this.byFolder.get(folder) ?? []).concat({ home, role }));
  }
}

/** Without a `dbt_project.yml`, only what is plainly dbt's is taken. */
function looseRoleOf({ path, text }: TextFile): Role | undefined {
  const within = (folder: string) => `/${path}`.includes(`/${folder}/`);
  if (/\.ya?ml$/.test(path)) return /^(sources|models|seeds|snapshots):/m.test(text) ? 'model' : undefined;
  if (path.endsWith('.csv')) return within('seeds') ? 'seed' : undefined;
  if (path.endsWith('.md')) return 'model';
  if (!path.endsWith('.sql')) return undefined;
  if (/\{%-?\s*snapshot\s/.test(text)) return 'snapshot';
  if (within('macros') || /^\s*\{%-?\s*macro\s/.test(text)) return 'macro';
  if (DBT_CALL.test(text)) return within('tests') ? 'test' : 'model';
  return within('models') ? 'model' : undefined;
}

function joinFolder(base: string, relative: Value): string {
  const parts = base.split('/').slice(0, -1);
  for (const part of (textAt(relative) ?? '').split(/[\\/]/)) {
    if (part === '..' && parts.length > 0) parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return parts.map((part) => `${part}/`).join('');
}
