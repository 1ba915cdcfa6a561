import type { Span } from '../../../model/lineage';
import type { Datum } from '../datum';
import type { Possible } from '../possible';
import type { Run } from '../Run';
import { stringOf } from '../scripts/scriptData';

/** One value, or each that is possible. */
export type Outcome = Datum | Datum[] | Possible;
export type Result = Outcome | Promise<Outcome>;

/** One call in Python: its arguments, and where it stands. */
export class Invocation {
  constructor(
    readonly run: Run,
    readonly span: Span,
    readonly args: Datum[],
    readonly named: ReadonlyMap<string, Datum>,
    private readonly dispatch: (callee: Datum, call: Invocation) => Result,
  ) {}

  /** Its span among the project's offsets, for what may be used in another file. */
  get place(): Span {
    return this.run.files.locate(this.run.file, this.span);
  }

  get all(): Datum[] {
    return [...this.args, ...this.named.values()];
  }

  /** The argument with one of these names, or else the one at this position. `None` counts as absent. */
  get(position: number, ...names: string[]): Datum | undefined {
    const found = names.map((name) => this.named.get(name)).find(Boolean) ?? this.args[position];
    return found?.kind === 'null' ? undefined : found;
  }

  option(...names: string[]): Datum | undefined {
    return this.get(-1, ...names);
  }

  string(position: number, ...names: string[]): string {
    return stringOf(this.get(position, ...names));
  }

  with(args: Datum[], named: ReadonlyMap<string, Datum> = new Map(), run = this.run): Invocation {
    return new Invocation(run, this.span, args, named, this.dispatch);
  }

  /** Calls something with these arguments. */
  async to(callee: Datum): Promise<Datum[]> {
    return dataIn(await this.dispatch(callee, this));
  }
}

export function dataIn(outcome: Outcome): Datum[] {
  if (Array.isArray(outcome)) return outcome;
  return 'options' in outcome ? outcome.options.map(({ datum }) => datum) : [outcome];
}

/** The items of a list, or else the value alone, since many parameters take either. */
export function oneOrMany(datum: Datum | undefined): Datum[] {
  if (!datum || datum.kind === 'null') return [];
  return datum.kind === 'list' ? datum.items : [datum];
}
