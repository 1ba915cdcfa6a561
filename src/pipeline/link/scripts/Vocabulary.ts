import type { Routine, Step } from '../../../model/program';
import type { Call, Expr } from '../../../model/query';
import { cached } from '../identity';
import { mentionsOf } from '../mentions';
import { stepsIn } from '../nesting';

/** Words that Python touches data with. Anything in a shell function may. */
const DATA_WORD =
  /[sShH]ql|[SH]QL|(?:run|get)_(?:query|records|pandas_df)|^query$|^execute|^(?:table|read|write)(?:$|[A-Z_])|^to_(?:csv|parquet|gbq)|Table$|View$|insert|^(?:system|[pP]open|subprocess|commands|callproc|dbutils)$|Operator$|Hook$|DAG$|_dynamic_frame/;
const DATA_TEXT = /^\s*(?:insert|merge|create|with|select|update)\s/i;

/** Which functions of a project's scripts mention which, going by names alone. */
export class Vocabulary {
  /** For each word, the functions that use it. */
  private readonly users = new Map<string, Routine[]>();
  private readonly used = new Set<string>();
  private readonly touchingData = new Set<Routine>();
  private readonly seen = new Set<Routine>();

  constructor(scripts: Step[][]) {
    for (const steps of scripts) {
      for (const call of mentionsOf(steps).calls) this.used.add(wordOf(call));
      for (const step of stepsIn(steps)) if (step.kind === 'routine') this.add(step);
    }
    for (const { name } of this.touchingData) {
      // A method is also reached through the name of its class.
      for (const word of name.split('/')) {
        for (const user of this.users.get(word) ?? []) this.touchingData.add(user);
        this.users.delete(word);
      }
    }
  }

  isMentioned({ name }: Routine): boolean {
    return this.used.has(name.replace(/^.*\/|\(\)$/g, '')) || name.includes('/__');
  }

  /** Most functions in an application's repository cannot, and need not be followed. */
  mayTouchData(routine: Routine): boolean {
    return this.touchingData.has(routine) || !this.seen.has(routine);
  }

  private add(routine: Routine): void {
    this.seen.add(routine);
    const { calls } = mentionsOf(routine);
    const words = new Set(calls.map(wordOf));
    for (const word of words) cached(this.users, word, () => []).push(routine);
    const holdsSql = calls.some(({ args }) => args.some((arg) => DATA_TEXT.test(textOf(arg))));
    if (routine.scope === 'dynamic' || holdsSql || [...words].some((word) => DATA_WORD.test(word))) this.touchingData.add(routine);
  }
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
