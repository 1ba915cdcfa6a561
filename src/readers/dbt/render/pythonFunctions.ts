import { toJson } from '../../../sql/jinja/applyFilter';
import { type Callable, callable, entity, itemsOf, textOf, tuple, Unknown, type Value } from '../../../sql/jinja/value';
import { parseYaml } from '../parseYaml';

const nothing = () => '';
const now = new Unknown('now', '2000-01-01');
const toSet = callable('value', (items) => Array.from(new Set(itemsOf(items))));
const parse = callable('string default', (text, otherwise = null) =>
  text instanceof Unknown ? text : (parseYaml(textOf(text)).value ?? otherwise),
);
const zip: Callable = (lists) => {
  const columns = lists.map(itemsOf);
  const length = columns.reduce((least, items) => Math.min(least, items.length), columns[0]?.length ?? 0);
  return Array.from({ length }, (_, index) => tuple(columns.map((items) => items[index])));
};

/** The part of dbt's context that depends on no project. Time stands still, so that a reading is always the same. */
export const PYTHON_FUNCTIONS = new Map(
  Object.entries<Value>({
    execute: true,
    flags: entity({ FULL_REFRESH: false, WHICH: 'run' }),
    dbt_version: '1.10.0',
    invocation_id: 'invocation',
    thread_id: 'thread',
    run_started_at: now,
    log: nothing,
    print: nothing,
    debug: nothing,
    exceptions: { attribute: () => nothing },
    set: toSet,
    set_strict: toSet,
    zip,
    zip_strict: zip,
    tojson: callable('value', toJson),
    toyaml: callable('value', toJson),
    fromjson: parse,
    fromyaml: parse,
    local_md5: () => 'md5',
    // A pattern from a file could run for ever, so `re` leaves its subject as it is.
    modules: entity({
      datetime: now,
      pytz: now,
      re: {
        attribute: (name) =>
          name === 'sub' ? callable('pattern repl string', (_, __, text) => text) : new Unknown(`re.${name}`),
      },
      itertools: entity({ chain: (lists) => lists.flatMap(itemsOf) }),
    }),
  }),
);
