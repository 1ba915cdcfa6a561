/** Starts other programs: the project's scripts and jobs, and shell or Python that is held in a string. */
import type { Span } from '../../../model/lineage';
import { type MappedText, verbatim } from '../../../model/mappedText';
import type { Reading } from '../../../model/reading';
import type { Datum } from '../datum';
import { only } from '../possible';
import type { Run } from '../Run';
import { listOf, tentative } from './scriptData';

export type Language = 'shell' | 'python' | 'datax' | 'seatunnel';

/** Each loads when it is first needed. */
const READERS: Record<Language, (source: MappedText, variables: Record<string, string>) => Promise<Reading>> = {
  shell: async (source) => (await import('../../../readers/shell/readShell')).readShell(source),
  python: async (source) => (await import('../../../readers/python/readPython')).readPython(source),
  datax: async (source, variables) =>
    (await import('../../../readers/datax/readDatax')).readDatax(source, { dialect: 'auto', variables }),
  seatunnel: async (source, variables) =>
    (await import('../../../readers/seatunnel/readSeatunnel')).readSeatunnel(source, { dialect: 'auto', variables }),
};

/** A string that runs a string, as `eval` can for ever. */
const DEEPEST_PROGRAM = 16;

/** A process with these arguments. It has no USE and no temp tables, but sees the variables of what started it. */
export function childProcess(run: Run, args: Datum[]): Run {
  const child = run.isolated();
  for (let scope: Run['scope'] | undefined = run.scope; scope; scope = scope.parent) {
    for (const [name, binding] of scope.variables) {
      const inherits =
        /^(?:\w+|<file .*)$/.test(name) &&
        binding.options.every(({ datum }) => datum.kind === 'text' || datum.kind === 'unknown');
      if (inherits && !child.scope.get(name)) child.session.variables.define(name, binding);
    }
  }
  // A task does just what its arguments choose. A script that another happens to call can still do all that it can.
  child.scope.define('@', only(listOf(run.container ? args : args.map(tentative))));
  return child.with({ activation: { results: new Map(), returns: [], outs: [] } });
}

/** Runs a text whose origins are the project's. */
export async function runText(
  run: Run,
  language: Language,
  text: MappedText,
  span: Span,
  variables: Record<string, string> = {},
): Promise<void> {
  if (!run.root.affords(run, span) || [...run.callers()].filter(({ dynamic }) => dynamic).length > DEEPEST_PROGRAM)
    return;
  const file = run.files.homeOf(text)?.file ?? run.file;
  const given = { ...Object.fromEntries(run.linker.variables), ...variables };
  const reading = await READERS[language](run.files.localise(text, file, file === run.file ? span : [0, 0]), given);
  await run.with({ file, caller: run, dynamic: { depth: 0, consumed: false } }).reading(reading);
}

/** Runs a file of settings or functions in the current shell, whatever its name. One that the project lacks is common. */
export async function sourceFile(run: Run, path: string, span: Span): Promise<void> {
  const file = run.files.find(path, run.file);
  const text = file === undefined ? undefined : run.linker.services.texts?.get(file);
  if (file === undefined || text === undefined || [...run.callers()].some((caller) => caller.file === file)) return;
  if (!run.root.affords(run, span)) return;
  run.root.output.included.add(file);
  await run.with({ file, caller: run }).reading(await READERS.shell(verbatim(text), {}));
}
