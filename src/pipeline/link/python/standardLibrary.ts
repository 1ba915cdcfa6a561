/** The parts of Python's own library that names, SQL and commands are built with. */
import { type Datum, knownText, NULL, textDatum, UNKNOWN } from '../datum';
import { dataOf, only } from '../possible';
import { filesMatching } from '../scripts/projectTexts';
import { childProcess, runText } from '../scripts/runProgram';
import { joinWith, listOf, stringOf } from '../scripts/scriptData';
import { runCommand } from '../shell/runCommand';
import { Bound, PyClass, superOf } from './classes';
import { dictOf, entriesOf, itemsOf, numberOf } from './collections';
import { IniFile } from './IniFile';
import { dataIn, type Invocation, oneOrMany, type Result } from './Invocation';
import { OpenFile } from './OpenFile';
import { objectOf, PyObject } from './PyObject';
import { defaultsOf, parseSettings, setting } from './settings';
import { shown } from './strings';

type LibraryFunction = (call: Invocation) => Result;

const MOST_NUMBERS = 256;
const first: LibraryFunction = (call) => call.args[0] ?? UNKNOWN;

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
  [
    /\.namedtuple$/,
    (call) =>
      new PyClass(
        call.string(0),
        [],
        oneOrMany(call.args[1]).flatMap((names) => stringOf(names).match(/\w+/g) ?? []),
        new Map(),
      ).datum,
  ],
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
  [/ConfigParser$/, () => new IniFile().datum],
  [/^shlex\.split$/, first],
];

function known(paths: string[]): Datum {
  return paths.length > 0 ? listOf(paths.map(textDatum)) : UNKNOWN;
}
