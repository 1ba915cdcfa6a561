import { escapeRegExp } from '../../../model/escapeRegExp';
import { concatenate, type Datum, knownText, NULL, textDatum, textOf, UNKNOWN } from '../datum';
import { combine } from '../evaluate';
import { dataOf, only, type Possible } from '../possible';
import type { Run } from '../Run';
import { joinWith, listOf, splitText, stringOf } from '../scripts/scriptData';
import { assign } from '../variables';
import type { Command } from './Command';

const INPUT = '<input';
const OUTPUT = '<output';

export function inputOf(run: Run): Possible {
  return run.scope.get(INPUT) ?? only(NULL);
}

export function isCapturing(run: Run): boolean {
  return run.scope.get(OUTPUT) !== undefined;
}

/** Runs something with this input, and gives all that it prints. */
export async function capturing(
  { run, input }: Pick<Command, 'run' | 'input'>,
  action: (inner: Run) => Promise<unknown>,
) {
  const scope = run.scope.child();
  scope.define(INPUT, only(input));
  scope.define(OUTPUT, only(textDatum('')));
  await action(run.with({ scope }));
  return scope.get(OUTPUT) ?? only(UNKNOWN);
}

/** What is not known, such as the messages of `hive` or `cd`, is no part of what a function is asked for. */
export async function print(run: Run, output: Possible): Promise<void> {
  const before = run.scope.get(OUTPUT);
  if (!before || dataOf(output).every(({ kind }) => kind !== 'text')) return;
  run.scope.holderOf(OUTPUT).define(OUTPUT, await combine([before, output], concatenate));
}

export function linesOf(input: Datum): Datum {
  if (input.kind !== 'text') return UNKNOWN;
  const lines = splitText(input.text, /\r?\n/g).filter(({ text }) => !/^\s*(?:#|$)/.test(text));
  return listOf(lines.map(textDatum));
}

/** What `IFS` parts words at. */
export function fieldSeparator(run: Run): RegExp {
  const letters = knownText(dataOf(run.scope.get('IFS') ?? only(NULL))[0]);
  if (letters === undefined || (letters.includes(' ') && letters.trim() === '')) return /\s+/g;
  return new RegExp(letters.split('').map(escapeRegExp).join('|') || '(?!)', 'g');
}

export function shift({ run, args }: Command): undefined {
  const [before] = dataOf(run.scope.get('@') ?? only(UNKNOWN));
  if (before?.kind === 'list') assign(run, '@', only(listOf(before.items.slice(Number(stringOf(args[0])) || 1))));
}

/** `read a b` takes the loop's line, `read -d '' sql <<EOF` all of its input, and `mapfile` and `read -a` a list. */
export function read({ run, program, args, input }: Command): undefined {
  const words = args.map(stringOf);
  const names = words.filter((word, at) => /^[a-z_]\w*$/i.test(word) && !/^-\w*[dpun]$/.test(words[at - 1] ?? ''));
  const has = (letter: string) => words.some((word) => word.startsWith('-') && word.includes(letter));
  const [outer] = dataOf(inputOf(run));
  const [line = input] = stringOf(outer) === stringOf(input) ? dataOf(run.scope.get('<line') ?? only(input)) : [];
  const separator = fieldSeparator(run);
  const parts = splitText(textOf(line), separator);
  // Runs of space count once, and not at the ends of the line.
  const fields = parts.filter(({ text }) => text !== '' || ' '.search(separator) < 0).map(textDatum);
  const between = textDatum(stringOf(line).match(separator)?.[0] ?? ' ');

  for (const [index, name] of names.entries()) {
    let value = index < names.length - 1 ? fields[index] : joinWith(fields.slice(index), between);
    if (program !== 'read') value = linesOf(input);
    else if (has('a')) value = listOf(fields);
    else if (has('d')) value = input;
    assign(run, name, only(line.kind === 'text' && value ? value : UNKNOWN));
  }
}
