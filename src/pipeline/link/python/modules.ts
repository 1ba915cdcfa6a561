import { cached } from '../../../model/cached';
import { best, nearness } from '../../../model/closestPath';
import { fileNameOf } from '../../../model/paths';
import type { Datum } from '../datum';
import { combine } from '../evaluate';
import type { ProjectFiles } from '../ProjectFiles';
import { only, type Possible } from '../possible';
import type { Run } from '../Run';
import type { Scope } from '../Scope';
import { foreign, memberOf, pathOf } from './foreign';
import type { Invocation, Result } from './Invocation';
import { loadModule } from './loadModule';
import { objectOf, PyObject } from './PyObject';

const indexes = new WeakMap<ProjectFiles, Map<string, string[]>>();

/** The project's module or package of this dotted name, or else the library's. */
export function importModule(run: Run, name: string): Datum {
  const base = findModule(run, name);
  return base === undefined ? foreign(name.replace(/^\.+/, '')) : new Module(base).datum;
}

/** A module of the project. It runs when one of its names is first used, so imports that do not matter cost nothing. */
export class Module extends PyObject {
  override readonly isDefinition = true;

  /** `base` is its path without `.py`, or its folder. */
  constructor(private readonly base: string) {
    super();
  }

  async scope(run: Run): Promise<Scope | undefined> {
    const file = [`${this.base}.py`, `${this.base}/__init__.py`].find((path) => run.linker.readings.has(path));
    return file === undefined ? undefined : loadModule(run, file, this.base);
  }

  override async attribute(name: string, at: Invocation): Promise<Possible> {
    const binding = (await this.scope(at.run))?.variables.get(name);
    // `from . import x` in a package's own `__init__` means the file, not the name that it is about to set.
    const isPending = binding?.options.some(({ datum }) => objectOf(datum, Imported)?.resolving);
    if (binding && !isPending) return resolved(binding, at);
    const inner = [this.base, name].filter(Boolean).join('/');
    return only(indexOf(at.run.files).get(name)?.includes(inner) ? new Module(inner).datum : foreign(name));
  }
}

/** What `from module import name` binds, until it is used. */
export class Imported extends PyObject {
  override readonly isDefinition = true;
  resolving = false;

  constructor(
    private readonly module: Datum,
    private readonly name: string,
  ) {
    super();
  }

  async resolve(at: Invocation): Promise<Awaited<Result>> {
    const module = objectOf(this.module, Module) ?? (await this.plugin(at.run));
    if (!module) return memberOf(this.module.kind === 'unknown' ? this.module : foreign(''), this.name);
    await module.scope(at.run);
    this.resolving = true;
    const value = await module.attribute(this.name, at);
    this.resolving = false;
    return value;
  }

  /** Airflow 1 offers a project's own operators as if they were its own. */
  private async plugin(run: Run): Promise<Module | undefined> {
    if (this.module.kind !== 'unknown' || !/^airflow\.operators(?:\.\w+_plugin)?$/.test(pathOf(this.module)))
      return undefined;
    const module = objectOf(importModule(run, 'operators'), Module);
    return (await module?.scope(run))?.variables.has(this.name) ? module : undefined;
  }
}

export function resolved(value: Possible, at: Invocation): Possible | Promise<Possible> {
  if (!value.options.some(({ datum }) => objectOf(datum, Imported))) return value;
  return combine([value], ([datum = foreign('')]) => objectOf(datum, Imported)?.resolve(at) ?? datum);
}

/** Any folder may be on Python's path, and the dropped one may be inside the package. */
function findModule({ files, file }: Run, dotted: string): string | undefined {
  const [, dots = '', rest = ''] = /^(\.*)(.*)$/s.exec(dotted) ?? [];
  const parts = rest.split('.').filter(Boolean);
  if (dots !== '') return [...file.split('/').slice(0, -dots.length), ...parts].join('/');
  const wanted = `/${parts.join('/')}`;
  const own = file.replace(/\.py$/, '');
  const fitting = (indexOf(files).get(parts.at(-1) ?? '') ?? []).filter(
    (base) => base !== own && (`/${base}`.endsWith(wanted) || wanted.endsWith(`/${base}`)),
  );
  // A folder called `airflow` or `pyspark` holds jobs for that library, and is not the library.
  return LIBRARIES.test(rest) ? undefined : best(fitting, (base) => [nearness(base, file)]);
}

const LIBRARIES =
  /^(?:airflow|pyspark|pandas|numpy|sqlalchemy|psycopg2?|mysql|snowflake|delta|dlt|google|os|sys|json|yaml)(?:\.|$)/;

/** Modules and packages, by the last part of their names. */
function indexOf(files: ProjectFiles): Map<string, string[]> {
  return cached(indexes, files, () => {
    const bases = new Set<string>();
    for (const path of files.paths.filter((each) => each.endsWith('.py'))) {
      const parts = path.slice(0, -3).split('/');
      for (let length = parts.length; length > 0; length--) bases.add(parts.slice(0, length).join('/'));
    }
    const index = new Map<string, string[]>();
    for (const base of bases) cached(index, fileNameOf(base), () => []).push(base);
    return index;
  });
}
