import { sliceMapped } from '../../../model/mappedText';
import type { Expr } from '../../../model/query';
import type { ScriptCall } from '../../../readers/scriptCall';
import type { Builtin, Builtins } from '../builtins';
import { type Datum, knownText, NULL, textDatum, UNKNOWN } from '../datum';
import { combine, evaluateAll } from '../evaluate';
import { mentionsOf } from '../mentions';
import { anyOf, dataOf } from '../possible';
import { filesMatching } from '../scripts/projectTexts';
import { booleanOf, isTentative, listOf, stringOf } from '../scripts/scriptData';
import { wildcardTest } from '../scripts/wildcardTest';
import { readFile, writeFile } from './disk';
import { expansions, flattened, isEmpty } from './expansions';
import { runCommand } from './runCommand';
import { capturing, inputOf, isCapturing, linesOf, print } from './streams';

const bodyOf = (call: ScriptCall) => call.body ?? [];

/** Set while a command substitution runs. */
const CAPTURED = '<captured';

const commands: Record<string, Builtin> = {
  command: ([input = NULL, outputFile, ...words], { run, span }) => {
    const captured = run.scope.get(CAPTURED) !== undefined;
    return runCommand({ run, span, input, outputFile: stringOf(outputFile), captured }, flattened(words));
  },
  group: ([input = NULL], { run, call }) => capturing({ run, input }, (inner) => inner.steps(bodyOf(call))),
  capture: async (_, { run, call }) => {
    const output = await capturing({ run, input: NULL }, (inner) => {
      inner.scope.define(CAPTURED, inputOf(run));
      return inner.steps(bodyOf(call));
    });
    return combine([output], ([printed = UNKNOWN]) => {
      if (printed.kind !== 'text' || isEmpty(printed)) return UNKNOWN;
      return textDatum(sliceMapped(printed.text, 0, printed.text.text.trimEnd().length));
    });
  },
  /** `<(…)` is the name of a file that holds the output. */
  pipe: async (_, { run, call, span }) => {
    const [printed = UNKNOWN] = dataOf(await capturing({ run, input: NULL }, (inner) => inner.steps(bodyOf(call))));
    await writeFile(run, `fd${span[0]}`, isEmpty(printed) ? UNKNOWN : printed, false);
    return textDatum(`fd${span[0]}`);
  },
  input: (_, { run }) => inputOf(run),
  file: ([path], { run }) => readFile(run, stringOf(path)),
  lines: ([input = NULL]) => linesOf(input),
  write: async ([output = UNKNOWN, operator, path], { run }) => {
    if (output.kind === 'text') await writeFile(run, stringOf(path), output, stringOf(operator).endsWith('>>'));
    return UNKNOWN;
  },
  print: {
    raw: async ({ run, call }) => {
      if (!isCapturing(run) && isMessage(call.args[0])) return NULL;
      await print(run, anyOf(await evaluateAll(run, call.args)));
      return NULL;
    },
  },
  /** The values of a `for` loop, each of which is certain for its own pass. */
  each: ([name, ...words], { run }) =>
    listOf(
      flattened(words).flatMap((word): Datum[] => {
        if (word.kind !== 'text') return [{ kind: 'unknown', name: stringOf(name) }];
        if (!word.text.text.includes('*')) return [textDatum(word.text)];
        const files = filesMatching(run, word.text.text);
        return files.length > 0 ? files.map(textDatum) : [{ kind: 'unknown', name: stringOf(name) }];
      }),
    ),
  test: (operands) => {
    const negations = operands.findIndex((operand) => stringOf(operand) !== '!');
    const outcome = tested(operands.slice(Math.max(0, negations)));
    return booleanOf(outcome === undefined ? undefined : outcome === (negations % 2 === 0));
  },
  matches: ([word = UNKNOWN, ...patterns]) => {
    const outcomes = patterns.map((pattern) => matches(word, pattern));
    return booleanOf(outcomes.includes(true) || (outcomes.includes(undefined) ? undefined : false));
  },
};

/** An `echo` that runs nothing and is not redirected. Most of a script's lines are such. */
function isMessage(expr: Expr | undefined): boolean {
  const name = expr?.kind === 'call' && expr.name === 'sh:command' ? expr.args[2] : undefined;
  if (!expr || name?.kind !== 'literal' || !/^(?:echo|printf)$/.test(name.text?.text ?? '')) return false;
  if (expr.kind === 'call' && expr.args[3]?.kind === 'literal' && expr.args[3].text?.text === '-v') return false;
  return mentionsOf(expr).calls.every((inner) => inner === expr || !/^sh:(?:command|default)$/.test(inner.name));
}

function tested([first, second, third, ...rest]: Datum[]): boolean | undefined {
  if (!first || !second || rest.length > 0) return undefined;
  if (third) {
    const same = /^(?:==?|!=|-eq|-ne)$/.test(stringOf(second)) ? matches(first, third) : undefined;
    return same === undefined ? undefined : same === /^(?:=|-eq)/.test(stringOf(second));
  }
  const text = /^-[nz]$/.test(stringOf(first)) ? knownText(second) : undefined;
  if (text === undefined || (text === '' && isTentative(second))) return undefined;
  return (text === '') === (stringOf(first) === '-z');
}

function matches(word: Datum, pattern: Datum): boolean | undefined {
  const [text, wanted] = [knownText(word), knownText(pattern)];
  if (text === undefined || wanted === undefined || isTentative(word) || isTentative(pattern)) return undefined;
  return /[[(]/.test(wanted) ? undefined : wildcardTest(wanted)(text);
}

export const shellBuiltins: Builtins = new Map(Object.entries({ ...expansions, ...commands }));
