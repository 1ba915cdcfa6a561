/** What the calls that Python is lowered to mean. */
import { DIALECT_NAMES } from '../../../model/dialectNames';
import type { ScriptCall } from '../../../readers/scriptCall';
import type { Builtin, Builtins, CallSite } from '../builtins';
import { type Datum, NULL, textDatum, textOf, UNKNOWN } from '../datum';
import { evaluateAll } from '../evaluate';
import { anyOf, dataOf, only } from '../possible';
import { essentials } from '../scripts/essentials';
import { booleanOf, fillText, LONGEST_LIST, listOf, stringOf, tentative } from '../scripts/scriptData';
import { after } from '../soon';
import { attributeOf, callMethod, callValue, decorate } from './calls';
import { defineClass } from './classes';
import { dictOf, entriesOf, itemOf, itemsOf, Slice } from './collections';
import { Dag, open, openDag } from './Dag';
import { runQuery } from './databases';
import { foreign, pathOf } from './foreign';
import { Invocation, type Result } from './Invocation';
import { Imported, importModule, Module, resolved } from './modules';
import { OpenFile } from './OpenFile';
import { binary, truthOf } from './operators';
import { objectOf, PyObject } from './PyObject';
import { argumentsOf, setting } from './settings';
import { runProcess } from './standardLibrary';
import { joinStrings, quoted, shown } from './strings';

/** The variable that holds the library of `from library import *`. */
const EVERYTHING_FROM = '<star';
const FROM_SPARK_FUNCTIONS =
  /^(?!spark$|sqlContext$|sc$|dbutils$|display$|print$|str$|int$|list$|dict$|set$|tuple$|len$|range$|zip$|map$|open$|sorted$|enumerate$|super$|locals$|getattr$|is\w+$)[a-z]/;
/** A notebook often gets these from another that the project lacks. */
const SURELY_SPARKS =
  /^(?:col|lit|when|expr|explode|coalesce|concat(?:_ws)?|count(?:Distinct)?|avg|desc|row_number|to_date)$/;

/** `*values` or `**entries` among some arguments. */
class Spread extends PyObject {
  constructor(
    readonly items: Datum[],
    readonly entries: [string, Datum][] = [],
  ) {
    super();
  }
}

function spreadOut(args: Datum[]): Datum[] {
  return args.flatMap((arg) => objectOf(arg, Spread)?.items ?? [arg]).slice(0, LONGEST_LIST);
}

function invocation(args: Datum[], { run, span, named }: CallSite): Invocation {
  const isPlain = args.length <= LONGEST_LIST && !args.some((arg) => objectOf(arg, Spread));
  if (isPlain) return new Invocation(run, span, args, named, callValue);
  const entries = args.flatMap((arg) => objectOf(arg, Spread)?.entries ?? []);
  return new Invocation(
    run,
    span,
    spreadOut(args),
    entries.length > 0 ? new Map([...entries, ...named]) : named,
    callValue,
  );
}

const bodyOf = (call: ScriptCall) => call.body ?? [];

/** A built-in whose first `count` arguments are its own, and the rest those of a call in Python. */
function taking(count: number, builtin: (own: Datum[], call: Invocation) => Result): Builtin {
  return (args, site) => builtin(args.slice(0, count), invocation(args.slice(count), site));
}

const builtins: Record<string, Builtin> = {
  variable: {
    raw: (site) => {
      const { run, call } = site;
      const name = call.args[0]?.kind === 'name' ? (call.args[0].parts[0] ?? '') : '';
      if (run.scope.get(name)) {
        return after(evaluateAll(run, call.args), (values) =>
          resolved(essentials(anyOf(values), name, site), invocation([], site)),
        );
      }
      if (name === '__name__' || name === '__file__') return textDatum(name === '__name__' ? '__main__' : run.file);
      const isSparks = (run.scope.get(EVERYTHING_FROM) ? FROM_SPARK_FUNCTIONS : SURELY_SPARKS).test(name);
      return { ...foreign(isSparks ? `pyspark.sql.functions.${name}` : name), provisional: false };
    },
  },
  constant: ([written = NULL]) => {
    const text = stringOf(written);
    if (text === 'None') return NULL;
    return text === 'True' || text === 'False'
      ? booleanOf(text === 'True')
      : { ...textDatum(textOf(written)), number: true };
  },
  unknown: () => UNKNOWN,
  setting: ([value = UNKNOWN]) => tentative(value),
  /** A default is certain for a call that leaves the argument out, but not where no call is known. */
  default: ([value = UNKNOWN], { run }) => {
    if (!run.root.guessing) return value;
    return stringOf(value) === '' ? UNKNOWN : tentative(value);
  },
  text: (parts) => joinStrings(parts),
  quoted: ([value = UNKNOWN]) => quoted(shown(value)),
  list: (items) => listOf(spreadOut(items)),
  dict: (entries) => dictOf(entries.flatMap((entry) => objectOf(entry, Spread)?.entries ?? entriesOf(listOf([entry])))),
  spread: ([value = UNKNOWN]) => new Spread(itemsOf(value) ?? [value]).datum,
  spreadEntries: ([value]) => new Spread([], entriesOf(value)).datum,
  slice: (bounds) => new Slice(bounds.map(stringOf)).datum,

  truth: ([value = UNKNOWN]) => booleanOf(truthOf(value)),
  unary: taking(2, ([operator, value = UNKNOWN], at) => {
    if (stringOf(operator) === 'not') return booleanOf(truthOf(value) === undefined ? undefined : !truthOf(value));
    if (value.kind === 'text' && stringOf(operator) === '-')
      return { ...textDatum(`-${value.text.text}`), number: true };
    return objectOf(value, PyObject)?.operate(stringOf(operator), [value], at) ?? UNKNOWN;
  }),
  binary: ([operator, ...operands], site) => {
    const at = invocation([], site);
    return operands.reduce((left, right) => binary(stringOf(operator), left, right, at));
  },

  attribute: taking(2, ([owner = UNKNOWN, name], at) => attributeOf(owner, stringOf(name), at)),
  method: taking(2, ([owner = UNKNOWN, name], call) => callMethod(owner, stringOf(name), call)),
  call: taking(1, ([callee = UNKNOWN], call) => callValue(callee, call)),
  decorate: taking(2, ([inner = UNKNOWN, path], call) => decorate(inner, stringOf(path), call)),
  class: (args, site) => defineClass(invocation(args, site)),
  item: taking(2, ([owner = UNKNOWN, key = UNKNOWN], at) => {
    const path = owner.kind === 'unknown' ? pathOf(owner) : '';
    if (path === 'os.environ') return at.run.session.variables.get(stringOf(key)) ?? setting(at.run, stringOf(key));
    if (path === 'sys.argv') return argumentsOf(at.run)?.[Number(stringOf(key)) - 1] ?? UNKNOWN;
    return objectOf(owner, PyObject)?.item(key, at) ?? objectOf(key, Slice)?.of(owner) ?? itemOf(owner, key);
  }),
  setAttribute: taking(3, ([owner, name, value = UNKNOWN], at) => {
    objectOf(owner, PyObject)?.setAttribute(stringOf(name), value, at);
    return NULL;
  }),
  /** Without a value, it is `del`. */
  setItem: taking(3, ([owner, key = UNKNOWN, value], at) => {
    if (owner?.kind === 'map' && value) owner.entries.set(stringOf(key), value);
    else if (owner?.kind === 'map') owner.entries.delete(stringOf(key));
    objectOf(owner, PyObject)?.setItem(key, value, at);
    return NULL;
  }),

  each: async ([values = UNKNOWN], site) => {
    const over = objectOf(values, OpenFile) ? await callMethod(values, 'readlines', invocation([], site)) : values;
    const items = 'kind' in over ? itemsOf(over) : undefined;
    // An empty list may have been filled by code that is not followed.
    if (items?.length === 0) return UNKNOWN;
    return items ? listOf(items) : over;
  },
  after: {
    raw: async ({ run, call }) => {
      await run.steps(bodyOf(call));
      return anyOf(await evaluateAll(run, call.args));
    },
  },
  /** A `with` block notes which DAG is open before it, and goes back to that one at its end. */
  context: (_, { run }) => openDag(run),
  leave: ([outer = NULL], { run }) => open(run, outer),
  enter: ([manager = UNKNOWN], { run }) => {
    // A generator under `@contextmanager` gives what it yields.
    if (manager.kind === 'list') return manager.items[0] ?? UNKNOWN;
    return objectOf(manager, Dag) ? open(run, manager) : manager;
  },

  import: ([name], { run }) => importModule(run, stringOf(name)),
  importName: ([module = UNKNOWN, name]) => new Imported(module, stringOf(name)).datum,
  importAll: async ([module = UNKNOWN], { run }) => {
    if (module.kind === 'unknown' && /\.functions$/.test(pathOf(module)))
      run.scope.define(EVERYTHING_FROM, only(module));
    const scope = await objectOf(module, Module)?.scope(run);
    for (const [name, binding] of scope?.variables ?? []) if (name !== '__name__') run.scope.define(name, binding);
    return NULL;
  },

  /** A notebook's cell of SQL or shell, where `{name}` and `$name` may be Python's variables or widgets. */
  cell: taking(3, async ([language, dialect, written = NULL], call) => {
    const { run } = call;
    const text = fillText(
      textOf(written),
      /\{\{\s*(\w+)\s*\}\}|\$?\{([\w.]+)\}|\$(\w+)|(?<=identifier\():(\w+)/gi,
      (match) => {
        const name = match.slice(1).find(Boolean) ?? '';
        const [value = setting(run, name)] = dataOf(run.scope.get(name) ?? { options: [] });
        return value.kind !== 'text' ? undefined : match[4] ? quoted(value) : value;
      },
    );
    if (stringOf(language) === 'shell') return runProcess(call, text);
    return runQuery(text, call, { dialect: DIALECT_NAMES.find((name) => name === stringOf(dialect)) });
  }),
  /** `%run other`, which shares this notebook's variables. */
  runNotebook: async ([written], { run, span }) => {
    const path = ['', '.py', '.ipynb', '.sql']
      .map((ending) => stringOf(written) + ending)
      .find((each) => run.files.find(each, run.file));
    await run.steps([{ kind: 'include', path: path ?? stringOf(written), span }]);
    return NULL;
  },
};

export const pythonBuiltins: Builtins = new Map(Object.entries(builtins));
