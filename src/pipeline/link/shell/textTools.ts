/** The programs that scripts build names and SQL with. Only their plain uses are known; any other gives an unknown. */
import { escapeRegExp } from '../../../model/escapeRegExp';
import { type MappedText, sliceMapped } from '../../../model/mappedText';
import { concatenate, type Datum, knownText, textDatum, textOf, UNKNOWN } from '../datum';
import { combine } from '../evaluate';
import { dataOf, only, type Possible } from '../possible';
import { filesMatching } from '../scripts/projectTexts';
import { fillText, joinWith, recased, splitText, stringOf, wordsOf } from '../scripts/scriptData';
import { assign } from '../variables';
import { type Command, wordsOfCommand } from './Command';
import { readFile, writeFile } from './disk';
import { Options } from './Options';

type Tool = (command: Command) => Datum | Possible | Promise<Datum | Possible>;

const NEWLINE = textDatum('\n');
const MOST_NUMBERS = 256;

export const textTools = new Map<string, Tool>(
  Object.entries({
    echo: ({ args }) => {
      const flags = /^-[neE]+$/.test(stringOf(args[0])) ? stringOf(args[0]) : '';
      const text = joinWith(args.slice(flags ? 1 : 0), textDatum(' '));
      return concatenate([flags.includes('e') ? unescaped(text) : text, ...(flags.includes('n') ? [] : [NEWLINE])]);
    },
    printf: ({ run, args }) => {
      const into = stringOf(args[0]) === '-v' ? stringOf(args[1]) : undefined;
      const [format = UNKNOWN, ...values] = into ? args.slice(2) : args;
      const parts: Datum[] = [];
      const rest = values.toReversed();
      for (let left = -1; rest.length !== left && (left < 0 || rest.length > 0); ) {
        left = rest.length;
        const next = ([found]: string[]) => (found === '%%' ? textDatum('%') : (rest.pop() ?? textDatum('')));
        parts.push(fillText(textOf(unescaped(format)), /%%|%[-\d.]*[sdb]/g, next));
      }
      if (into) assign(run, into, only(concatenate(parts)));
      return into ? UNKNOWN : concatenate(parts);
    },
    cat: (command) => eachInput(command, command.args.map(stringOf), textDatum),
    tee: async ({ run, args, input }) => {
      const words = args.map(stringOf);
      for (const path of words) if (path[0] !== '-') await writeFile(run, path, input, words.includes('-a'));
      return input;
    },
    envsubst: (command) =>
      eachInput(command, [], (text) =>
        fillText(text, /\$\{(\w+)\}|\$(\w+)/g, ([, braced, name = braced]) => {
          const binding = command.run.scope.get(name ?? '');
          return binding && dataOf(binding)[0];
        }),
      ),
    sed,
    tr: (command) => {
      const [from = '', to = ''] = command.args.map(stringOf);
      return eachInput(command, [], (text) => {
        if (/a-z|lower/.test(from + to) && /A-Z|upper/.test(from + to)) return recased(text, /A-Z|upper/.test(to));
        const [single, other] = [from, to].map((set) => stringOf(unescaped(textDatum(set))));
        if (single === '-d' && other?.length === 1)
          return fillText(text, new RegExp(escapeRegExp(other), 'g'), () => textDatum(''));
        return single?.length === 1
          ? fillText(text, new RegExp(escapeRegExp(single), 'g'), () => textDatum(other ?? ''))
          : UNKNOWN;
      });
    },
    cut: (command) => {
      const options = new Options(wordsOfCommand(command), 'd f');
      return eachInput(command, [], (text) => fieldOfLines(text, options.text('d') ?? '\t', options.text('f')));
    },
    awk: (command) => {
      const options = new Options(wordsOfCommand(command), 'F');
      const [program, ...files] = options.operands.map(({ text }) => text);
      const field = /^\{\s*print\s*\$(\d+|NF)\s*;?\s*\}$/.exec(program ?? '')?.[1];
      return eachInput(command, files, (text) => fieldOfLines(text, options.text('F'), field));
    },
    basename: ({ args: [path, suffix] }) => {
      const name = stringOf(path).replace(/.*\//, '');
      if (name.includes('${')) return UNKNOWN;
      return textDatum(suffix && name.endsWith(stringOf(suffix)) ? name.slice(0, -stringOf(suffix).length) : name);
    },
    which: ({ args: [name = UNKNOWN] }) => name,
    ls: ({ run, args }) => {
      const patterns = args.map(stringOf).filter((word) => word[0] !== '-');
      const found = patterns.flatMap((path) =>
        /\.\w+$|\*/.test(path)
          ? filesMatching(run, path)
          : filesMatching(run, `${path}/*`).map((file) => file.replace(/.*\//, '')),
      );
      return found.length > 0 ? textDatum(found.join('\n')) : UNKNOWN;
    },
    seq: ({ args }) => {
      const [last = Number.NaN, first = 1] = args.map((arg) => Number(knownText(arg))).reverse();
      if (args.length > 2 || !(last - first < MOST_NUMBERS)) return UNKNOWN;
      return textDatum(Array.from({ length: last - first + 1 }, (_, step) => first + step).join('\n'));
    },
    date: () => ({ kind: 'unknown', name: 'date', provisional: true }),
  } satisfies Record<string, Tool>),
);

/** Applies a filter to the files that a command names, or else to its input. */
function eachInput({ run, input }: Command, paths: string[], filter: (text: MappedText) => Datum) {
  const files = paths.filter((path) => path[0] !== '-').map((path) => readFile(run, path));
  return combine(files, (texts) => {
    const [first = input] = texts;
    if (texts.length <= 1 && first.kind !== 'text') return first.kind === 'null' ? UNKNOWN : first;
    return filter(textOf(texts.length > 1 ? concatenate(texts) : first));
  });
}

/** Substitutions of plain text, as in `s/@day@/$day/g`. One with a real pattern changes nothing. */
async function sed(command: Command): Promise<Possible> {
  const options = new Options(wordsOfCommand(command), 'e');
  const scripts = options.all('e');
  if (scripts.length === 0) scripts.push(...options.operands.splice(0, 1));
  const paths = options.operands.map(({ text }) => text);
  const substitutions = scripts.flatMap((script) => [
    ...script.text.matchAll(/(?:^|;)\s*s([/|#@,!%:])(.+?)\1(.*?)\1/g),
  ]);
  const edited = await eachInput(command, paths, (text) =>
    substitutions.reduce<Datum>((done, [, , pattern = '', value = '']) => {
      const plain = pattern.replace(/\\(.)/g, '$1');
      return fillText(textOf(done), new RegExp(escapeRegExp(plain), 'g'), () =>
        textDatum(value.replace(/\\(\W)/g, '$1')),
      );
    }, textDatum(text)),
  );
  const [result] = dataOf(edited);
  const inPlace = command.args.some((arg) => stringOf(arg).startsWith('-i'));
  if (inPlace && result?.kind === 'text' && paths[0]) await writeFile(command.run, paths[0], result, false);
  return edited;
}

function fieldOfLines(text: MappedText, separator: string | undefined, field = ''): Datum {
  if (!/^(?:[1-9]\d*|NF)$/.test(field) || separator === '') return UNKNOWN;
  const lines = splitText(text, /\r?\n/g).filter((line) => line.text !== '');
  const picked = lines.map((line) => {
    const fields = separator === undefined ? wordsOf(line) : splitText(line, new RegExp(escapeRegExp(separator), 'g'));
    return textDatum(fields.at(field === 'NF' ? -1 : Number(field) - 1) ?? sliceMapped(line, 0, 0));
  });
  // An unknown part may hold any number of fields.
  return field !== 'NF' && text.text.includes('${') ? UNKNOWN : joinWith(picked, NEWLINE);
}

function unescaped(text: Datum): Datum {
  return fillText(textOf(text), /\\[nt]/g, ([found]) => textDatum(found === '\\n' ? '\n' : '\t'));
}
