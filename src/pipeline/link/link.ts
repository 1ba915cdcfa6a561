import type { LinkedProject } from '../../model/linked';
import type { Routine } from '../../model/program';
import { assemble } from './assemble';
import { isControl } from './control';
import { mentionsOf } from './mentions';
import { stepsIn } from './nesting';
import { ContainerIds, Output } from './Output';
import { ProjectFiles } from './ProjectFiles';
import { type Linker, Root } from './Root';
import { type Callee, Routines } from './Routines';
import { Run } from './Run';
import type { LinkServices, ReadFile } from './services';

/**
 * Runs the project in the abstract: each file that no other includes, and then each routine that nothing calls.
 * The result's findings and placeholders include those of the readings.
 */
export async function link(unsorted: ReadFile[], services: LinkServices): Promise<LinkedProject> {
  const files = unsorted.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const linker: Linker = {
    services,
    variables: new Map(Object.entries(services.variables ?? {})),
    files: new ProjectFiles(files.map(({ path }) => path)),
    readings: new Map(files.map(({ path, reading }) => [path, reading])),
    routines: new Routines(),
    called: new Set(),
    ids: new ContainerIds(),
    strings: new Map(),
  };
  for (const { path, reading } of files) linker.routines.addFrom(reading.steps, path);

  // Only running a script tells which files it includes, so scripts go first.
  const isScript = ({ reading }: ReadFile) => reading.steps.some((step) => step.kind !== 'use' && isControl(step));
  const outputs = new Map<string, Output[]>();
  const included = new Set<string>();
  for (const { path, reading } of [...files.filter(isScript), ...files.filter((file) => !isScript(file))]) {
    if (included.has(path)) continue;
    const output = await runAlone(linker, path, (run) => run.reading(reading));
    outputs.set(path, [output]);
    for (const file of output.included) {
      included.add(file);
      outputs.delete(file);
    }
  }
  for (const callee of uncalled(linker)) {
    const output = await runAlone(linker, callee.file, (run) => run.call(callee));
    output.repeats = true;
    outputs
      .set(callee.file, outputs.get(callee.file) ?? [])
      .get(callee.file)
      ?.push(output);
  }
  return assemble(files.flatMap(({ path }) => outputs.get(path) ?? []));
}

async function runAlone(linker: Linker, file: string, start: (run: Run) => Promise<unknown>): Promise<Output> {
  const root = new Root(new Output(linker.ids));
  await start(new Run(linker, root, file));
  // A script's helpers come before the functions that call them, so the last is the likeliest to call the rest.
  const tried = new Set<Routine>();
  for (let next = root.defined.pop(); next; next = root.defined.pop()) {
    const { run, callee } = next;
    if (callee.file !== file || linker.called.has(callee.routine) || tried.has(callee.routine)) continue;
    tried.add(callee.routine);
    await run.call(callee);
  }
  return root.output;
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
