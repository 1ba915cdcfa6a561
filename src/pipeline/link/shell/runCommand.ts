import { fileNameOf } from '../../../model/paths';
import { type Datum, NULL, textDatum, textOf, UNKNOWN } from '../datum';
import { anyOf, dataOf, only, type Possible } from '../possible';
import { childProcess, type Language, runText, sourceFile } from '../scripts/runProgram';
import { looksLikeSql, runnerDoubt, runSql } from '../scripts/runSql';
import { joinWith, stringOf } from '../scripts/scriptData';
import { type Command, wordsOfCommand } from './Command';
import { clientNamed } from './clients';
import { runFile } from './disk';
import { Options, settingsIn } from './Options';
import { runClient } from './runClient';
import { runSqoop } from './runSqoop';
import { capturing, read, shift } from './streams';
import { textTools } from './textTools';

type Program = (command: Command) => Promise<unknown> | undefined;

const SPACE = textDatum(' ');
const SCRIPT = /\.(?:sh|bash|ksh|py)$/;
/** These run the rest of their line, after options of their own. */
const WRAPPER =
  /^(?:sudo|env|nohup|time|timeout|nice|exec|command|stdbuf|flock|xargs|docker|docker-compose|kubectl|poetry|pipenv|uv)$/;

/** In order: DataX's launcher is a Python script, and SeaTunnel's a shell script. */
const PROGRAMS: [RegExp, Program][] = [
  [/^sqoop(?:-import|-export|-eval|-job)?$|^\$\{sqoop\w*\}$/i, runSqoop],
  [/^(?:datax\.py|addax\.sh)$|^\$\{datax\w*\}$/i, runDatax],
  [
    /^(?:start-)?(?:seatunnel|waterdrop)[\w-]*\.sh$/,
    (command) => runJob(command, 'c config', 'i variable', 'seatunnel'),
  ],
  [/^(?:kitchen|pan)\.sh$/, runKettle],
  [/^(?:ba|k|z|da)?sh$/, (command) => runInterpreter(command, 'shell')],
  [/^python[\d.]*$|^\$\{python\w*\}$/i, (command) => runInterpreter(command, 'python')],
  [/^spark\d?-submit$|^\$\{spark_?submit\w*\}$/i, runSparkSubmit],
  [/^(?:source|\.)$/, ({ run, args, span }) => sourceFile(run, stringOf(args[0]), span)],
  [/^eval$/, ({ run, args, span }) => runText(run, 'shell', textOf(joinWith(args, SPACE)), span)],
  [/^ssh$/, runRemotely],
  [/^su$/, (command) => runInterpreter(command, 'shell')],
  [/^shift$/, shift],
  [/^(?:read|mapfile|readarray)$/, read],
];

/** Runs the command that some words spell, and gives its standard output. */
export async function runCommand(
  context: Omit<Command, 'program' | 'args'>,
  words: Datum[],
): Promise<Datum | Possible> {
  const [first, ...args] = words;
  if (!first) return UNKNOWN;
  const path = stringOf(first);
  const command: Command = { ...context, program: fileNameOf(path), args };
  const { run, program, span } = command;

  const functions = dataOf(run.scope.get(`${path}()`) ?? only(NULL)).flatMap((datum) =>
    // A function that wraps a program of its own name calls that program, not itself.
    datum.kind === 'function' && datum.callee.routine !== run.activation.callee?.routine ? [datum.callee] : [],
  );
  if (functions.length > 0) {
    const outputs: Possible[] = [];
    const given = args.map((arg) => ({ value: only(arg) }));
    for (const callee of functions) outputs.push(await capturing(command, (inner) => inner.call(callee, given)));
    return anyOf(outputs);
  }

  const tool = textTools.get(program);
  if (tool) return tool(command);
  if (WRAPPER.test(program)) return runCommand(context, wrapped(command));
  const client = clientNamed(program);
  const known = PROGRAMS.find(([name]) => name.test(program))?.[1];
  if (client) await runClient(command, client);
  else if (known) await known(command);
  else if (isScript(command, path)) await runScript(command, path, args, program.endsWith('.py') ? 'python' : 'shell');
  else {
    const doubt = runnerDoubt(program);
    const statements = [...args, command.input].map(textOf).filter(({ text }) => looksLikeSql(text));
    if (doubt) for (const text of statements) await runSql(run.isolated(), text, span, { doubt });
  }
  return UNKNOWN;
}

/** A bare word is a program on the PATH, even if the project has a file of that name. */
function isScript({ run, program }: Command, path: string): boolean {
  if (SCRIPT.test(program)) return true;
  const file = path.includes('/') ? run.files.find(path, run.file) : undefined;
  return file !== undefined && run.linker.services.texts?.get(file)?.startsWith('#!') === true;
}

/** From the first word that names something we can run. A user or a container may be called `mysql` too. */
function wrapped(command: Command): Datum[] {
  const words = command.args.map(stringOf);
  const isRunnable = (word = '') => {
    const name = fileNameOf(word);
    const isKnown = clientNamed(name) || PROGRAMS.some(([pattern]) => pattern.test(name));
    return !/^\w+=/.test(word) && Boolean(isKnown || SCRIPT.test(name) || command.run.scope.get(`${word}()`));
  };
  const start = words.findIndex(
    (word, at) => isRunnable(word) && words[at - 1] !== '-u' && !(clientNamed(word) && isRunnable(words[at + 1])),
  );
  return start < 0 ? [] : command.args.slice(start);
}

/** Services' start scripts and the like are rarely in a project, and their absence is no problem. */
async function runScript({ run, span }: Command, path: string, args: Datum[], language: Language): Promise<void> {
  await runFile(run, path, span, { language, process: childProcess(run, args), optional: true });
}

/** `bash -c '…'`, `python script.py a b`, or either with the program on its input. */
async function runInterpreter(command: Command, language: 'shell' | 'python'): Promise<unknown> {
  const { run, span, args, input } = command;
  const inline = args.findIndex((arg) => /^-[a-z]*c$/.test(stringOf(arg)));
  const script = args.findIndex((arg) => !stringOf(arg).startsWith('-'));
  const path = stringOf(args[script]);
  if (inline >= 0 && (inline < script || command.program === 'su')) {
    return runText(childProcess(run, args.slice(inline + 3)), language, textOf(args[inline + 1] ?? NULL), span);
  }
  if (script < 0 || command.program === 'su') return runText(childProcess(run, []), language, textOf(input), span);
  if (stringOf(args[script - 1]) === '-m')
    return runScript(command, `${path.replaceAll('.', '/')}.py`, args.slice(script + 1), language);
  const launcher = PROGRAMS.some(([name]) => name.test(fileNameOf(path))) || clientNamed(fileNameOf(path));
  return launcher
    ? runCommand(command, args.slice(script))
    : runScript(command, path, args.slice(script + 1), language);
}

function runRemotely(command: Command): Promise<void> {
  const { run, span, args, input } = command;
  const takesValue = (arg?: Datum) => /^-[pilo]$/.test(stringOf(arg));
  const host = args.findIndex((arg, at) => !stringOf(arg).startsWith('-') && !takesValue(args[at - 1]));
  const line = args.slice(host + 1);
  const remote = childProcess(run, []);
  if (line.length > 0) remote.scope.define('<input', only(input));
  return runText(remote, 'shell', textOf(line.length > 0 ? joinWith(line, SPACE) : input), span);
}

function runSparkSubmit(command: Command): Promise<void> | undefined {
  const words = command.args.map(stringOf);
  const at = words.findIndex(
    (word, index) => /^[^-].*\.py$/.test(word) && !/^--(?:py-)?files$/.test(words[index - 1] ?? ''),
  );
  return at < 0 ? undefined : runScript(command, words[at] ?? '', command.args.slice(at + 1), 'python');
}

async function runDatax(command: Command): Promise<void> {
  const { run, span } = command;
  const options = new Options(wordsOfCommand(command), 'p params j jvm m mode jobid loglevel');
  const pairs = options.all('p params').flatMap(({ text }) => text.split(/(?:^|\s)-D/));
  const variables = settingsIn(pairs.map((pair) => pair.trim().replace(/=(['"])(.*)\1$/s, '=$2')));
  const job = options.operands.at(-1);
  if (job) await runFile(run, job.text, span, { language: 'datax', variables, process: run.isolated() });
}

async function runJob(command: Command, fileOptions: string, variableOptions: string, language?: Language) {
  const { run, span } = command;
  const options = new Options(wordsOfCommand(command), `${fileOptions} ${variableOptions}`);
  const [path, variables] = [options.text(fileOptions), options.settings(variableOptions)];
  if (path) await runFile(run, path, span, { language, variables, process: run.isolated() });
}

/** Kettle spells its options `-file=x`, `/file:x` and `-param:name=value`. */
function runKettle(command: Command): Promise<void> {
  const args = command.args.map((arg) => textDatum(stringOf(arg).replace(/^[-/](file|param):/, '-$1=')));
  return runJob({ ...command, args }, 'file', 'param');
}
