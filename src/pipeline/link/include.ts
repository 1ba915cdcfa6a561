import type { Include } from '../../model/program';
import type { Reading, ReadOptions } from '../../model/reading';
import { stepsIn } from './nesting';
import type { Run } from './Run';

export async function runInclude(run: Run, { path, variables: own, dialect, span }: Include): Promise<void> {
  const { linker, root, session } = run;
  const file = run.files.find(path, run.file);
  if (file === undefined) return run.report({ code: 'include-not-found', params: { path }, offset: span[0] });
  if ([...run.callers()].some((caller) => caller.file === file) || !root.affords(run, span)) return;

  const variables = { ...session.defines, ...own };
  const options = dialect ? { variables, dialect } : { variables };
  const plain = linker.readings.get(file);
  const same = plain && Object.keys(variables).length === 0 && (dialect === undefined || dialect === plain.dialect);
  const reading = same ? plain : await linker.services.readFile(file, options);
  root.output.included.add(file);
  await runFile(run.with({ file, caller: run }), reading, options);
  if (reading.defines) session.defines = { ...session.defines, ...reading.defines };
}

/** Runs a file. If the files that it includes set text variables that it uses, it is first read again with those. */
export async function runFile(run: Run, reading: Reading, options: Partial<ReadOptions> = {}): Promise<void> {
  const { readings, services } = run.linker;
  const { placeholders = [], steps } = reading;
  const includes = placeholders.length > 0 ? stepsIn(steps).filter((step) => step.kind === 'include') : [];
  const defines = Object.fromEntries(
    includes.flatMap(({ path }) => Object.entries(readings.get(run.files.find(path, run.file) ?? '')?.defines ?? {})),
  );
  const variables = { ...options.variables, ...defines };
  const helps = placeholders.some((name) => Object.hasOwn(defines, name));
  await run.reading(helps ? await services.readFile(run.file, { ...options, variables }) : reading);
}
