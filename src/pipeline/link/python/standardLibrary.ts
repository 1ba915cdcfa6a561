/** The parts of Python's own library that names, SQL and commands are built with. */
import { type Datum, knownText, NULL, textDatum, textOf, UNKNOWN } from '../datum';
import { cached } from '../identity';
import { dataOf, only } from '../possible';
import type { Run, Session } from '../Run';
import { filesMatching } from '../scripts/projectTexts';
import { childProcess, runText } from '../scripts/runProgram';
import { joinWith, listOf, stringOf, tentative } from '../scripts/scriptData';
import { readFile, writeFile } from '../shell/disk';
import { runCommand } from '../shell/runCommand';
import { linesOf } from '../shell/streams';
import { Bound, superOf } from './classes';
import { dictOf, entriesOf, itemsOf, numberOf } from './collections';
import { dataIn, type Invocation, type Result } from './Invocation';
import { objectOf, PyObject } from './PyObject';
import { shown } from './strings';

type LibraryFunction = (call: Invocation) => Result;

const MOST_NUMBERS = 256;
const first: LibraryFunction = (call) => call.args[0] ?? UNKNOWN;

export class OpenFile extends PyObject {
  constructor(readonly path: string) {
    super();
  }

  text(run: Run): Datum {
    return dataOf(readFile(run, this.path))[0] ?? UNKNOWN;
  }

  override async method(name: string, call: Invocation): Promise<Datum> {
    if (name === 'write') await writeFile(call.run, this.path, shown(call.args[0] ?? UNKNOWN), true);
    if (name === 'readlines') return linesOf(this.text(call.run));
    return name === 'read' ? this.text(call.run) : UNKNOWN;
  }
}

const defaults = new WeakMap<Session, Map<string, Datum>>();

/** The defaults of a program's options and of a notebook's widgets. */
export function defaultsOf({ session }: Run): Map<string, Datum> {
  return cached(defaults, session, () => new Map());
}

/** A setting from outside: as the caller or the user gave it, or else its default. */
export function setting(run: Run, name: string, fallback = defaultsOf(run).get(name)): Datum {
  const words = argumentsOf(run) ?? [];
  const at = words.findIndex((word) => stringOf(word).replaceAll('-', '_') === `__${name}`);
  const given = run.linker.variables.get(name);
  const value = (at < 0 ? undefined : words[at + 1]) ?? (given === undefined ? fallback : textDatum(given));
  const isBlank = !value || value.kind === 'null' || stringOf(value) === '';
  return isBlank ? { kind: 'unknown', name: name.match(/[\w.]+/)?.[0] } : tentative(value);
}

export function argumentsOf(run: Run): Datum[] | undefined {
  let top = run;
  while (top.caller?.session === run.session) top = top.caller;
  return itemsOf(dataOf(top.scope.get('@') ?? only(UNKNOWN))[0]);
}

/** `os.system(line)`, or `subprocess.run([program, …])`. */
export async function runProcess(call: Invocation, command = call.get(0, 'args', 'command', 'cmd')): Promise<Datum> {
  const { run, span } = call;
  const child = childProcess(run, []);
  if (command?.kind === 'text') await runText(child, 'shell', command.text, span);
  if (command?.kind === 'list') {
    const input = call.option('input') ?? NULL;
    await runCommand(
      { run: child, span, input, outputFile: '', captured: false },
      command.items.map((word) => shown(word)),
    );
  }
  return UNKNOWN;
}

/** The settings in a JSON or YAML file. */
async function parseSettings({ run, args: [source] }: Invocation): Promise<Datum> {
  const { text } = textOf(objectOf(source, OpenFile)?.text(run) ?? source ?? UNKNOWN);
  const convert = (value: unknown): Datum => {
    if (Array.isArray(value)) return listOf(value.map(convert));
    if (value instanceof Map) return dictOf([...value].map(([key, each]) => [String(key), convert(each)]));
    return value === null ? NULL : typeof value === 'boolean' ? { kind: 'boolean', value } : textDatum(String(value));
  };
  try {
    return text.startsWith('${')
      ? UNKNOWN
      : convert((await import('yaml')).parse(text, { mapAsMap: true, logLevel: 'error' }));
  } catch {
    // The script would fail too. What it takes from the file stays unknown.
    return UNKNOWN;
  }
}

async function mapped(call: Invocation): Promise<Datum> {
  const results: Datum[] = [];
  for (const item of [...(itemsOf(call.args[1]) ?? [UNKNOWN])])
    results.push((await call.with([item]).to(call.args[0] ?? UNKNOWN))[0] ?? UNKNOWN);
  return listOf(results);
}

const joinPath: LibraryFunction = ({ args }) =>
  joinWith(
    args.map((arg) => shown(arg)),
    textDatum('/'),
  );

/** By the path that reaches each. */
export const STANDARD_LIBRARY: [RegExp, LibraryFunction][] = [
  [/^(?:str|unicode|int)$/, (call) => shown(call.args[0] ?? UNKNOWN)],
  [
    /^(?:list|tuple|set|frozenset|sorted|iter|tqdm(?:\.tqdm)?)$/,
    ({ args: [value] }) => (value ? (itemsOf(value) ? listOf([...(itemsOf(value) ?? [])]) : value) : listOf([])),
  ],
  [
    /^(?:dict|collections\.OrderedDict)$/,
    (call) => (call.args[0]?.kind === 'unknown' ? UNKNOWN : dictOf([...entriesOf(call.args[0]), ...call.named])),
  ],
  [
    /^enumerate$/,
    ({ args: [value] }) =>
      listOf(
        (itemsOf(value) ?? [UNKNOWN]).map((item, index) => listOf([itemsOf(value) ? numberOf(index) : UNKNOWN, item])),
      ),
  ],
  [
    /^zip$/,
    ({ args }) => {
      const lists = args.map(itemsOf);
      return listOf(
        (lists.find(Boolean) ?? [UNKNOWN]).map((_, index) => listOf(lists.map((list) => list?.[index] ?? UNKNOWN))),
      );
    },
  ],
  [
    /^len$/,
    ({ args: [value] }) => (value?.kind === 'list' && value.items.length > 0 ? numberOf(value.items.length) : UNKNOWN),
  ],
  [
    /^x?range$/,
    ({ args }) => {
      const [end = Number.NaN, start = 0] = args.map((arg) => Number(knownText(arg))).reverse();
      if (args.length > 2 || !(end - start <= MOST_NUMBERS)) return UNKNOWN;
      return listOf(Array.from({ length: end - start }, (_, step) => numberOf(start + step)));
    },
  ],
  [/^map$|(?:[pP]ool|[eE]xecutor)(?:\(\))?\.map$/, mapped],
  [
    /(?:[pP]ool|[eE]xecutor)(?:\(\))?\.submit$/,
    (call) => call.with(call.args.slice(1), call.named).to(call.args[0] ?? UNKNOWN),
  ],
  [
    /\.(?:Thread|Process)$/,
    (call) => call.with(itemsOf(call.option('args')) ?? []).to(call.option('target') ?? UNKNOWN),
  ],
  [
    /^(?:functools\.)?reduce$/,
    async (call) => {
      const [callee = UNKNOWN, list, ...start] = call.args;
      let [result = UNKNOWN, ...rest] = [...start, ...(itemsOf(list) ?? [])];
      for (const item of rest) [result = UNKNOWN] = await call.with([result, item]).to(callee);
      return result;
    },
  ],
  [/^functools\.partial$/, ({ args: [callee = UNKNOWN, ...rest], named }) => new Bound(callee, rest, named).datum],
  [/^super$/, ({ run }) => superOf(run)],
  [
    /^(?:locals|globals|vars)$/,
    ({ run, args }) =>
      args[0] ? UNKNOWN : dictOf([...run.scope.variables].map(([name, value]) => [name, dataOf(value)[0] ?? UNKNOWN])),
  ],
  [
    /^getattr$/,
    async (call) => dataIn((await objectOf(call.args[0], PyObject)?.attribute(call.string(1), call)) ?? UNKNOWN),
  ],
  [/^(?:io\.|codecs\.)?open$/, (call) => new OpenFile(call.string(0, 'file')).datum],
  [/^(?:os\.path\.join|pathlib\.Path)$/, joinPath],
  [/^os\.path\.(?:abspath|realpath|normpath|expanduser)$|^copy\.(?:deep)?copy$|^contextlib\.closing$/, first],
  [/^textwrap\.dedent$|^inspect\.cleandoc$|^(?:string|jinja2)\.Template$|\.from_string$|^sqlparse\.format$/, first],
  [/^sqlalchemy\.(?:sql\.)?(?:expression\.)?(?:text|DDL)$|^psycopg2?\.sql\.SQL$/, first],
  [/^psycopg2?\.sql\.Identifier$/, ({ args }) => joinWith(args, textDatum('.'))],
  [/^psycopg2?\.sql\.(?:Literal|Placeholder)$/, () => textDatum('NULL')],
  [/^sqlparse\.split$/, ({ args }) => listOf(args.slice(0, 1))],
  [/^glob\.glob$/, (call) => known(filesMatching(call.run, call.string(0)))],
  [
    /^os\.listdir$/,
    (call) => known(filesMatching(call.run, `${call.string(0)}/*`).map((path) => path.replace(/.*\//, ''))),
  ],
  [/^(?:json\.loads?|yaml\.\w*load)$/, parseSettings],
  [
    /^os\.(?:getenv|environ\.get)$|(?:^|\.)Variable\.get$|widgets\.get$|^getArgument$|\.conf\.get$/,
    (call) =>
      dataOf(
        call.run.session.variables.get(call.string(0)) ??
          only(setting(call.run, call.string(0), call.get(1, 'default', 'default_var'))),
      ),
  ],
  [
    /widgets\.(?:text|dropdown|combobox)$|\.add_argument$|\.add_option$/,
    (call) => {
      const flag = call.args.map(stringOf).find((word) => word.startsWith('--'));
      const value = flag ? call.option('default') : call.get(1, 'defaultValue', 'default');
      if (value)
        defaultsOf(call.run).set(
          call.string(-1, 'dest') || (flag?.slice(2).replaceAll('-', '_') ?? call.string(0)),
          value,
        );
      return UNKNOWN;
    },
  ],
  [
    /^(?:os\.(?:system|popen)|(?:subprocess|commands)\.(?:run|call|check_call|check_output|Popen|get(?:status)?output))$|\.exec_command$|^get_ipython\(\)\.system$/,
    (call) => runProcess(call),
  ],
  [/^shlex\.split$/, first],
];

function known(paths: string[]): Datum {
  return paths.length > 0 ? listOf(paths.map(textDatum)) : UNKNOWN;
}
