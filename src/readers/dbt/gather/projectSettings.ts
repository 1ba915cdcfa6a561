/** What `dbt_project.yml` and `profiles.yml` say. */
import { cached } from '../../../model/cached';
import type { Dict, Value } from '../../../sql/jinja/value';
import type { TextFile } from '../../format';
import { parseYaml } from '../parseYaml';
import { newProject, type Project } from '../project';
import { at, configure, dictAt, listAt, textAt } from '../settings';
import type { Home } from './Layout';

const PROFILES_FILE = /(?:^|\/)[^/]*profiles?[^/]*\.ya?ml$/i;
/** Settings whose value is a mapping, and which are no folder even without their `+`. */
const MAPPINGS = new Set(['meta', 'column_types', 'partition_by', 'pre-hook', 'post-hook', 'pre_hook', 'post_hook']);

export function projectsOf(homes: Home[], files: TextFile[]): Project[] {
  const profiles = files
    .filter(({ path, text }) => PROFILES_FILE.test(path) && text.includes('outputs'))
    .map(({ path, text }) => ({ path, value: parseYaml(text).value }));
  return homes.map((home) => {
    const { name, root, settings, folder } = home;
    const named = (entry: { value: Value }) => at(entry.value, textAt(settings, 'profile') ?? name);
    const nearest = profiles.find((entry) => entry.path.startsWith(folder) && named(entry)) ?? profiles.find(named);
    const dispatch = listAt(settings, 'dispatch').map(
      (rule) => [textAt(rule, 'macro_namespace') ?? '', listAt(rule, 'search_order').map(String)] as const,
    );
    return {
      ...newProject(name, root),
      ...targetOf(nearest && named(nearest)),
      vars: new Map([...varsOf(home, name), ...varsOf(homes[root], name)]),
      dispatch: new Map(dispatch),
    };
  });
}

/** A level may list hundreds of folders beside its few settings, and is asked for each model in them. */
const settingsByLevel = new WeakMap<Dict, [Value, Value][]>();

function isSetting([name, value]: [Value, Value]): boolean {
  return !(value instanceof Map) || String(name).startsWith('+') || MAPPINGS.has(String(name));
}

/** What one section, such as `models:`, sets for the resource at a path: its package, its folders and its name. */
export function configFrom(home: Home, section: string, path: string[]): Dict {
  const config: Dict = new Map();
  let level = dictAt(home.settings, section);
  for (const key of [...path, '']) {
    configure(
      config,
      cached(settingsByLevel, level, () => Array.from(level).filter(isSetting)),
    );
    level = dictAt(level, key);
  }
  return config;
}

/** Lineage is wanted as it is in production. Nothing else is taken from a profile, which holds passwords. */
function targetOf(profile: Value): Pick<Project, 'adapter' | 'targetName'> {
  const names = Array.from(dictAt(profile, 'outputs').keys(), String);
  const production = names.find((name) => /^pro?d/i.test(name));
  const name = production ?? names.find((candidate) => candidate === textAt(profile, 'target')) ?? names[0] ?? '';
  const adapter = textAt(profile, 'outputs', name, 'type')?.toLowerCase();
  return { adapter: adapter?.includes('{') ? undefined : adapter, targetName: production };
}

function varsOf(home: Home | undefined, packageName: string): [Value, Value][] {
  const global = Array.from(dictAt(home?.settings, 'vars'));
  return global.concat(Array.from(dictAt(home?.settings, 'vars', packageName)));
}
