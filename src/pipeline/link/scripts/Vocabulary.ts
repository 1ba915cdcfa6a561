import { cached } from '../../../model/cached';
import type { Routine, Step } from '../../../model/program';
import type { Call, Expr } from '../../../model/query';
import { mentionsOf } from '../mentions';
import { stepsIn } from '../nesting';

/** What Python touches data with: these methods and attributes, and these names. Anything in a shell function may. */
const DATA_MEMBER =
  /[sh]ql|^execute|^(?:get_records|get_pandas_df|callproc|system|popen|table|read(?:Stream|_\w+)?|write(?:Stream|To)|to_(?:csv|parquet|gbq)|insertInto|insert_rows|forName|forPath)$|[a-z]Table$|TempView$|_dynamic_frame/;
const DATA_NAME = /^(?:subprocess|commands|dbutils|spark)$|Operator$|Hook$|DAG$/;
/** A name that more functions than this have, such as `get`, tells nothing about which is meant. */
const MOST_NAMESAKES = 3;
const DATA_TEXT = /^\s*(?:insert|merge|create|with|select|update)\s/i;

/** Which functions of a project's scripts mention which, going by names alone. */
export class Vocabulary {
  /** For each word, the functions that use it: in the project, and in each script. */
  private readonly users = new Map<string, Routine[]>();
  private readonly wordsIn = new Map<Step[], Map<string, Routine[]>>();
  private readonly used = new Set<string>();
  private readonly touchingData = new Set<Routine>();
  private readonly scriptOf = new Map<Routine, Step[]>();

  constructor(scripts: Step[][]) {
    const namesakes = new Map<string, number>();
    for (const steps of scripts) {
      for (const call of mentionsOf(steps).calls) this.used.add(wordOf(call));
      for (const routine of stepsIn(steps).filter((step) => step.kind === 'routine')) {
        this.add(routine, steps);
        namesakes.set(ownName(routine), (namesakes.get(ownName(routine)) ?? 0) + 1);
      }
    }
    const followed = new Set<string>();
    for (const routine of this.touchingData) {
      // A method is also reached through the name of its class.
      for (const word of routine.name.split('/')) {
        const isCommon = (namesakes.get(word) ?? 0) > MOST_NAMESAKES;
        if (followed.has(word)) continue;
        if (!isCommon) followed.add(word);
        const users = isCommon ? this.wordsIn.get(this.scriptOf.get(routine) ?? []) : this.users;
        for (const user of users?.get(word) ?? []) this.touchingData.add(user);
      }
    }
  }

  isMentioned(routine: Routine): boolean {
    return this.used.has(ownName(routine)) || routine.name.includes('/__');
  }

  /** Most functions in an application's repository cannot, and need not be followed. */
  mayTouchData(routine: Routine): boolean {
    return this.touchingData.has(routine) || !this.scriptOf.has(routine);
  }

  private add(routine: Routine, script: Step[]): void {
    this.scriptOf.set(routine, script);
    const { calls } = mentionsOf(routine);
    const nearby = cached(this.wordsIn, script, () => new Map<string, Routine[]>());
    for (const word of new Set(calls.map(wordOf)))
      for (const users of [this.users, nearby]) cached(users, word, () => []).push(routine);
    if (routine.scope === 'dynamic' || calls.some(touchesData)) this.touchingData.add(routine);
  }
}

function ownName({ name }: Routine): string {
  return name.replace(/^.*\/|\(\)$/g, '');
}

function touchesData(call: Call): boolean {
  const word = wordOf(call);
  const [callee] = call.args;
  if (call.args.some((arg) => DATA_TEXT.test(textOf(arg)))) return true;
  if (call.name === 'py:call') return callee?.kind === 'call' && /[sh]ql|run_query|execute/i.test(wordOf(callee));
  // `df.write` is an attribute, and `file.read()` a method.
  if (word === 'read' || word === 'write') return call.name === 'py:attribute';
  return (call.name === 'py:variable' ? DATA_NAME : DATA_MEMBER).test(word);
}

/** What Python reads as a variable or an attribute, or the name of a shell command. */
function wordOf({ name, args }: Call): string {
  if (name === 'py:method' || name === 'py:attribute') return textOf(args[1]);
  return name === 'py:variable' ? textOf(args[0]) : name === 'sh:command' ? textOf(args[2]) : '';
}

function textOf(expr: Expr | undefined): string {
  if (expr?.kind === 'name') return expr.parts.join();
  return expr?.kind === 'literal' ? (expr.value ?? expr.text?.text ?? '') : '';
}
