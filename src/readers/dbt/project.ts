/** What is gathered from a folder's dbt projects before any file is read. It is plain data, for workers. */
import type { Column, Span } from '../../model/lineage';
import type { Finding } from '../../model/reading';
import type { Dict } from '../../sql/jinja/value';

/** What every file shares. It holds no model's code, so that editing a model leaves the other readings valid. */
export interface Workspace {
  projects: Project[];
  /** The text of each macro file, parsed by whoever first calls into it. */
  macroFiles: string[];
}

/** A project, or a package that one has installed. */
export interface Project {
  name: string;
  /** The index of the project that dbt is run in: its own, or for a package that of the one that installed it. */
  root: number;
  /** Such as `snowflake`. */
  adapter?: string;
  targetName?: string;
  vars: Dict;
  /** For `adapter.dispatch`: the packages to search for each namespace. */
  dispatch: Map<string, string[]>;
  /** Each macro's index in `macroFiles`. */
  macros: Map<string, number>;
  /** By what `ref` takes: `orders`, and for a version `orders.v2`. */
  refs: Map<string, Table>;
  /** By `source.table`. */
  sources: Map<string, Table>;
}

export interface Table {
  database?: string;
  schema?: string;
  identifier: string;
  /** Where all are known before any SQL is resolved: from a seed's header, or the catalog. */
  columns?: string[];
}

/** What one file holds. */
export interface FilePart {
  resources: Resource[];
  findings: Finding[];
  /** Set for a file of macros, which is only checked. */
  macros?: boolean;
  /** Set for a file that builds nothing: a test, or something that dbt generated. */
  skipped?: 'test' | 'generated';
}

export interface Resource {
  kind: 'model' | 'snapshot' | 'seed' | 'source' | 'analysis' | 'operation';
  name: string;
  /** The index of its project. A manifest holds the resources of several. */
  project: number;
  table: Table;
  span: Span;
  config: Dict;
  comment?: string;
  /** From YAML, which need not list them all. */
  described?: Column[];
  describesAll?: boolean;
  /** All of them, from a seed's header or from the catalog. */
  columns?: Column[];
  code?: Code;
  /** What dbt compiled the code to, if a manifest has that and the code has not changed since. */
  compiled?: string;
  /** What the manifest says that it reads. */
  dependencies?: Table[];
}

/** With neither `json` nor `text`, it is the whole file, or a snapshot's block in it. */
export interface Code {
  language: 'jinja' | 'sql' | 'python';
  /** Where it stands in a manifest, between its quotes. */
  json?: Span;
  /** For code that comes from YAML. */
  text?: string;
}

export function newProject(name: string, root: number): Project {
  return { name, root, vars: new Map(), dispatch: new Map(), macros: new Map(), refs: new Map(), sources: new Map() };
}
