import type { Context, LinkedProject } from '../../model/linked';
import type { Step } from '../../model/program';
import type { LinkServices, ReadFile } from './services';

/** Runs each file's steps, in sorted path order. The result's findings include those of the readings. */
export async function link(files: ReadFile[], _services: LinkServices): Promise<LinkedProject> {
  const project: LinkedProject = { statements: [], containers: [], findings: [] };
  for (const { path: file, reading } of files.toSorted((a, b) => (a.path < b.path ? -1 : 1))) {
    for (const finding of reading.findings) project.findings.push({ ...finding, file });
    const context: Context = { session: file, searchPath: [] };
    const run = (steps: Step[], parent?: string): void => {
      for (const step of steps) {
        switch (step.kind) {
          case 'use':
            if (step.catalog) context.catalog = step.searchPath[0]?.[0];
            else context.searchPath = step.searchPath;
            break;
          case 'task': {
            const id = `${parent ?? file}#${step.name}`;
            project.containers.push({
              id,
              kind: step.as,
              name: step.name,
              file,
              span: step.span,
              parent,
              confidence: 1,
            });
            run(step.body, id);
            break;
          }
          case 'include':
          case 'assign':
          case 'evaluate':
          case 'block':
          case 'package':
          case 'fetch':
          case 'branch':
          case 'loop':
          case 'invoke':
          case 'execute':
          case 'return':
          case 'routine':
            break;
          default:
            project.statements.push({ ...context, statement: step, file, parent });
        }
      }
    };
    run(reading.steps);
  }
  return project;
}
