import { parseArgs } from 'node:util';
import { closest } from '../graph/search/editDistance';
import { type Option, type Terminal, UsageError } from './command';

/** One command's arguments, each checked as it is asked for. */
export class Call {
  readonly positionals: string[];
  readonly terminal: Terminal;
  private readonly values: Record<string, string | boolean | (string | boolean)[] | undefined>;

  constructor(args: string[], options: Record<string, Option>, terminal: Terminal) {
    const config = Object.fromEntries(
      Object.entries(options).map(([name, { value, short, multiple = false }]) => [
        name,
        { type: value ? ('string' as const) : ('boolean' as const), multiple, ...(short && { short }) },
      ]),
    );
    for (const token of parseArgs({ args, options: config, strict: false, tokens: true }).tokens) {
      if (token.kind !== 'option' || Object.hasOwn(options, token.name)) continue;
      const near = closest(token.name, Object.keys(options)).map((name) => `--${name}`);
      throw new UsageError(`There is no option ${token.rawName}.${didYouMean(near) || ' --help lists them.'}`);
    }
    try {
      ({ values: this.values, positionals: this.positionals } = parseArgs({
        args,
        options: config,
        allowPositionals: true,
      }));
    } catch (error) {
      throw new UsageError((error as Error).message);
    }
    this.terminal = terminal;
  }

  has(name: string): boolean {
    return this.values[name] !== undefined;
  }

  text(name: string): string | undefined {
    return this.texts(name).at(-1);
  }

  texts(name: string): string[] {
    return [this.values[name] ?? []].flat().map(String);
  }

  count(name: string, most = Number.MAX_SAFE_INTEGER): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
    const range = most < Number.MAX_SAFE_INTEGER ? ` up to ${most}` : '';
    throw new UsageError(`--${name} takes a whole number${range}, not "${text}".`);
  }

  oneOf<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    const text = this.text(name);
    const choice = choices.find((each) => each === text?.toLowerCase());
    if (text === undefined || choice) return choice;
    const hint = didYouMean(closest(text.toLowerCase(), choices));
    throw new UsageError(`There is no ${name} "${text}".${hint} It can be ${choices.join(', ')}.`);
  }

  /** The entry of a table that an option names. The first is the default. */
  entryOf<Entry>(name: string, table: Record<string, Entry>): Entry {
    const names = Object.keys(table);
    return table[this.oneOf(name, names) ?? (names[0] as string)] as Entry;
  }

  /** Tells the user something that is not the result. */
  note(line: string): void {
    this.terminal.stderr.write(`${line}\n`);
  }
}

export function didYouMean(candidates: string[]): string {
  return candidates.length > 0
    ? ` Did you mean ${new Intl.ListFormat('en', { type: 'disjunction' }).format(candidates)}?`
    : '';
}
