import { isOwnExport } from '../model/exportMarks';
import type { FileFinding } from '../model/linked';
import { extensionOf, fileNameOf } from '../model/paths';
import type { ReadOptions } from '../model/reading';
import type { TextFile } from '../readers/format';
import { FORMATS } from '../readers/formats';
import type { DialectChoice } from './DialectChoice';
import { failureFrom, type ReadTask } from './task';

export interface Plan {
  /** By path. A file that no format recognises has none. */
  tasks: Map<string, ReadTask>;
  findings: FileFinding[];
}

/** Chooses each file's format and options. A project's claim on a file comes before what the file looks like. */
export async function planReading(
  files: TextFile[],
  dialects: DialectChoice,
  variables: Record<string, string>,
): Promise<Plan> {
  const plan: Plan = { tasks: new Map(), findings: [] };
  const optionsFor = (path: string): ReadOptions => ({
    dialect: dialects.for(path),
    variables,
    extension: extensionOf(path),
  });

  for (const { name, project } of FORMATS) {
    if (!project?.applies(files)) continue;
    try {
      const claims = await (await project.load())(files, optionsFor(''));
      for (const { path, text } of files) {
        const claim = claims.get(path);
        if (claim) plan.tasks.set(path, { kind: 'read', format: name, text, options: optionsFor(path), ...claim });
      }
    } catch (error) {
      plan.findings.push({
        ...failureFrom(error).failure,
        file: files.find((file) => project.applies([file]))?.path ?? '',
      });
    }
  }

  for (const { path, text } of files) {
    if (plan.tasks.has(path)) continue;
    const fileName = fileNameOf(path).toLowerCase();
    const format = FORMATS.find((candidate) => candidate.recognises(fileName, text))?.name;
    if (format) plan.tasks.set(path, { kind: 'read', format, text, options: optionsFor(path) });
  }
  passOverExports(plan.tasks);
  return plan;
}

/** An export that is left among the code would bring back what the code has since lost. Alone, it is read. */
function passOverExports(tasks: Plan['tasks']): void {
  const exported = [...tasks].filter(([, { text }]) => isOwnExport(text));
  if (exported.length === tasks.size) return;
  for (const [path, task] of exported) tasks.set(path, { ...task, format: 'own-export' });
}
