import { compareText } from '../../model/compareText';
import type { LinkedProject } from '../../model/linked';
import { assemble } from './assemble';
import { isControl } from './control';
import { runFile } from './include';
import { mentionsOf } from './mentions';
import { stepsIn } from './nesting';
import { ContainerIds, Output } from './Output';
import { ProjectFiles } from './ProjectFiles';
import { type Linker, Root } from './Root';
import { type Callee, Routines } from './Routines';
import { Run } from './Run';
import { finishScripts } from './scripts/finishScripts';
import { reportIdleSql } from './scripts/reportIdleSql';
import type { LinkServices, ReadFile } from './services';
import { TableColumns } from './TableColumns';

const LANGUAGES = new Map([
  ['sh', async () => (await import('./shell/shellBuiltins')).shellBuiltins],
  ['py', async () => (await import('./python/pythonBuiltins')).pythonBuiltins],
]);

/**
 * Runs the project in the abstract: each file that no other includes, and then each routine that nothing calls.
 * The result's findings and placeholders include those of the readings.
 */
export async function link(unsorted: ReadFile[], services: LinkServices): Promise<LinkedProject> {
  const files = unsorted.toSorted((a, b) => compareText(a.path, b.path));
  const linker: Linker = {
    services,
    languages: LANGUAGES,
    variables: new Map(Object.entries(services.variables ?? {})),
    files: new ProjectFiles(services.texts ? [...services.texts.keys()].sort() : files.map(({ path }) => path)),
    readings: new Map(files.map(({ path, reading }) => [path, reading])),
    routines: new Routines(),
    columns: new TableColumns(files.map(({ reading }) => reading)),
    called: new Set(),
    experience: new Map(),
    ids: new ContainerIds(),
    strings: new Map(),
  };
  for (const { path, reading } of files) linker.routines.addFrom(reading.steps, path);

  // Only running a script tells which files it includes, so scripts go first.
  const isScript = ({ reading }: ReadFile) => reading.steps.some((step) => step.kind !== 'use' && isControl(step));
  const outputs = new Map<string, Output[]>();
  const included = new Set<string>();
  const unfinished = new Map<string, Root>();
  for (const { path, reading } of [...files.filter(isScript), ...files.filter((file) => !isScript(file))]) {
    if (included.has(path)) continue;
    const output = new Output(linker.ids);
    const root = new Root(output);
    await runFile(new Run(linker, root, path), reading);
    if (root.defined.length + root.last.length > 0) unfinished.set(path, root);
    outputs.set(path, [output]);
    for (const file of output.included) {
      included.add(file);
      // What ran for that file alone is dropped, so no routine may count on it.
      if (outputs.delete(file)) linker.experience.clear();
      unfinished.delete(file);
    }
  }
  await finishScripts(linker, unfinished);
  reportIdleSql(linker, outputs);
  for (const callee of uncalled(linker)) {
    const output = new Output(linker.ids);
    output.repeats = true;
    await new Run(linker, new Root(output), callee.file).callAlone(callee);
    outputs
      .set(callee.file, outputs.get(callee.file) ?? [])
      .get(callee.file)
      ?.push(output);
  }
  return assemble(files.flatMap(({ path }) => outputs.get(path) ?? []));
}

/** The routines that have not run, those first that no other mentions, since they supply the others' arguments. */
function* uncalled({ routines, called }: Linker): Generator<Callee> {
  const mentioned = new Set<Callee | undefined>();
  for (const caller of routines.all) {
    const invokes = stepsIn(caller.routine.body).filter((step) => step.kind === 'invoke');
    for (const { name, args } of [...invokes, ...mentionsOf(caller.routine).calls]) {
      const callee = routines.find(name, args.length, caller);
      if (callee !== caller) mentioned.add(callee);
    }
  }
  for (const callee of routines.all) if (!mentioned.has(callee) && !called.has(callee.routine)) yield callee;
  for (const callee of routines.all) if (!called.has(callee.routine)) yield callee;
}
