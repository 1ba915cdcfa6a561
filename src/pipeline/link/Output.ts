import { cached } from '../../model/cached';
import type { Span } from '../../model/lineage';
import type { FileFinding, LinkedProject, LinkedStatement } from '../../model/linked';
import type { Task } from '../../model/program';
import { type Callee, fullName } from './Routines';
import type { Run } from './Run';

export type Container = LinkedProject['containers'][number];

/** What one file, or one routine that nothing calls, gave when it ran. */
export class Output {
  readonly statements: LinkedStatement[] = [];
  readonly findings: FileFinding[] = [];
  /** The placeholders of the texts that it read, by the file that holds them. */
  readonly placeholders: { file: string; names: string[] }[] = [];
  readonly containers = new Map<string, Container>();
  /** What tasks wait for and run, by name. They become ids once all tasks are known. */
  readonly tasks: { container: Container; task: Task }[] = [];
  readonly included = new Set<string>();
  /** Set once a statement may have been met twice. */
  repeats = false;

  constructor(private readonly ids: ContainerIds) {}

  containerOf(callee: Callee): Container {
    const { routine, file } = callee;
    const name = fullName(callee);
    const { as: kind, span, dialect } = routine;
    return this.container({ id: this.ids.of(`${file}#${name}`, span[0]), kind, name, file, span, dialect });
  }

  taskContainer(task: Task, file: string, parent?: Container): Container {
    const { as: kind, name, span } = task;
    const id = this.ids.of(`${parent?.id ?? file}#${name}`, span[0]);
    const container = this.container({ id, kind, name, file, span, parent: parent?.id });
    this.tasks.push({ container, task });
    return container;
  }

  /** A file becomes a job of its own when it calls something. */
  noteCall({ container, file }: Run, callee?: Container): void {
    const span: Span = [0, 0];
    const caller =
      container ?? this.container({ id: file, kind: 'script', name: file.replace(/.*\//, ''), file, span });
    caller.calls ??= [];
    if (callee && !caller.calls.includes(callee.id)) caller.calls.push(callee.id);
  }

  private container(container: Omit<Container, 'confidence'>): Container {
    return cached(this.containers, container.id, () => ({ ...container, confidence: 1 }));
  }
}

/** Numbers the containers that share a name, as overloads do. */
export class ContainerIds {
  private readonly namesakes = new Map<string, Map<number, string>>();

  of(name: string, offset: number): string {
    const ids = cached(this.namesakes, name, () => new Map<number, string>());
    return cached(ids, offset, () => (ids.size === 0 ? name : `${name}~${ids.size + 1}`));
  }
}
