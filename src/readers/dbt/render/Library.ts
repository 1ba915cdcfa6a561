import { cached } from '../../../model/cached';
import { parseTemplate } from '../../../sql/jinja/parseTemplate';
import type { Macro, Node } from '../../../sql/jinja/syntax';
import type { Project, Table, Workspace } from '../project';
import { parseMacros } from './parseMacros';
import { AUTOMATE_DV } from './standIns/automateDv';
import { DBT } from './standIns/dbt';
import { DBT_DATE } from './standIns/dbtDate';
import { DBT_UTILS } from './standIns/dbtUtils';
import { FIVETRAN_UTILS } from './standIns/fivetranUtils';

/** Macros by signature. dbt_utils held dbt's cross-database macros until its version 1. */
const STAND_INS = new Map([
  ['dbt', sourcesByName(DBT)],
  ['dbt_utils', sourcesByName({ ...DBT, ...DBT_UTILS })],
  ['dbt_date', sourcesByName(DBT_DATE)],
  ['automate_dv', sourcesByName(AUTOMATE_DV)],
  ['dbtvault', sourcesByName(AUTOMATE_DV)],
  ['fivetran_utils', sourcesByName(FIVETRAN_UTILS)],
]);

/** The adapters whose macros another one falls back on. */
const PARENT_ADAPTERS = new Map(Object.entries({ redshift: 'postgres', databricks: 'spark', synapse: 'fabric' }));

const libraries = new WeakMap<Workspace, Library>();

/** Finds a workspace's macros and tables by name, and keeps what it has parsed. */
export class Library {
  private readonly templates = new Map<string, Node[]>();
  private readonly macrosByText = new Map<string, Map<string, Macro>>();
  private readonly orders = new Map<Project, Project[]>();
  private tablesByName?: Map<string, Table>;

  constructor(readonly workspace: Workspace) {}

  static of(workspace: Workspace): Library {
    return cached(libraries, workspace, () => new Library(workspace));
  }

  /** Parses Jinja from a setting, such as a hook that every model shares. */
  template(text: string): Node[] {
    return cached(this.templates, text, () => parseTemplate(text));
  }

  rootOf(project: Project): Project {
    return this.workspace.projects[project.root] ?? project;
  }

  /** The first that `pick` finds in the project itself, its root, that one's packages, and then any other project. */
  find<T>(from: Project, packageName: string | undefined, pick: (project: Project) => T | undefined): T | undefined {
    for (const project of this.searchOrder(from)) {
      const found = packageName === undefined || project.name === packageName ? pick(project) : undefined;
      if (found !== undefined) return found;
    }
    return undefined;
  }

  isPackage(name: string): boolean {
    return STAND_INS.has(name) || this.workspace.projects.some((project) => project.name === name);
  }

  macro(from: Project, name: string): Macro | undefined {
    const own = this.macroIn(from, name) ?? this.macroIn(this.rootOf(from), name) ?? this.standIn('dbt', name);
    return own ?? this.find(from, undefined, (project) => this.macroIn(project, name));
  }

  /** A stand-in comes before an installed package's own macro, which would ask the warehouse. */
  packageMacro(from: Project, packageName: string, name: string): Macro | undefined {
    const installed = () => this.find(from, packageName, (project) => this.macroIn(project, name));
    return packageName === from.name
      ? (installed() ?? this.standIn(packageName, name))
      : (this.standIn(packageName, name) ?? installed());
  }

  /** `adapter.dispatch`: the adapter's own version of a macro, else the default one. */
  dispatched(from: Project, name: string, namespace?: string): Macro | undefined {
    const root = this.rootOf(from);
    const { adapter } = root;
    // A default may only raise an error, so for an unknown adapter the commonest ones are tried first.
    const adapters = adapter ? [adapter, PARENT_ADAPTERS.get(adapter) ?? adapter] : ['postgres', 'snowflake'];
    const names = [...adapters, 'default'].map((prefix) => `${prefix}__${name}`);
    const packages = namespace === undefined ? [from.name] : (root.dispatch.get(namespace) ?? [root.name, namespace]);
    for (const packageName of [...packages, undefined]) {
      for (const candidate of names) {
        const macro = this.find(from, packageName, (project) => this.macroIn(project, candidate));
        if (macro) return macro;
      }
    }
    return this.standIn(namespace ?? 'dbt', name);
  }

  /** Every model, seed and source, by `schema.identifier` in lower case. */
  get tables(): Map<string, Table> {
    this.tablesByName ??= new Map(
      this.workspace.projects
        .flatMap(({ refs, sources }) => [...refs.values(), ...sources.values()])
        .map((table) => [`${table.schema ?? ''}.${table.identifier}`.toLowerCase(), table]),
    );
    return this.tablesByName;
  }

  private searchOrder(from: Project): Project[] {
    const { projects } = this.workspace;
    const family = () => [from, this.rootOf(from), ...projects.filter(({ root }) => root === from.root)];
    return cached(this.orders, from, () => Array.from(new Set(family().concat(projects))));
  }

  private macroIn(project: Project, name: string): Macro | undefined {
    const file = project.macros.get(name);
    return file === undefined ? undefined : this.macroFrom(this.workspace.macroFiles[file], name);
  }

  private standIn(packageName: string, name: string): Macro | undefined {
    return this.macroFrom(STAND_INS.get(packageName)?.get(name), name);
  }

  private macroFrom(text: string | undefined, name: string): Macro | undefined {
    if (text === undefined) return undefined;
    return cached(this.macrosByText, text, () => parseMacros(text).macros).get(name);
  }
}

function sourcesByName(macros: Record<string, string>): Map<string, string> {
  return new Map(
    Object.entries(macros).map(([signature, body]) => [
      signature.slice(0, signature.indexOf('(')),
      `{% macro ${signature} %}${body}{% endmacro %}`,
    ]),
  );
}
