import { groupBy } from '../../model/groupBy';
import type { Span } from '../../model/lineage';
import type { Task } from '../../model/program';
import { inOrder } from './inOrder';

export type Work = Pick<Task, 'body' | 'calls'>;

/** One box in a workflow's diagram. */
export interface Activity {
  /** The job's kind, where the tool has a better word than `task`. */
  as?: string;
  name: string;
  span: Span;
  /** Where any activity has this, only those that it leads to are run. */
  starts?: boolean;
  read(): Promise<Work>;
}

/**
 * A workflow's activities as tasks, each read after those that it waits for. One that touches no data, such as a test
 * or an email, is left out, and what waited for it waits for what it waited for.
 */
export async function scheduledTasks(activities: Activity[], links: { from: string; to: string }[]): Promise<Task[]> {
  const byName = new Map(activities.map((activity) => [activity.name, activity]));
  const [leaving, entering] = [groupBy(links, ({ from }) => from), groupBy(links, ({ to }) => to)];
  const successors = ({ name }: Activity) =>
    (leaving.get(name) ?? []).flatMap(({ to }) => byName.get(to) ?? []).reverse();
  const starts = activities.filter(({ starts }) => starts);

  const tasks: Task[] = [];
  const standsFor = new Map<string, string[]>();
  // Walking forwards from the start cuts a loop at the link that goes back.
  for (const { as = 'task', name, span, read } of inOrder(
    starts.length > 0 ? starts : activities.toReversed(),
    successors,
  ).reverse()) {
    const after = [...new Set((entering.get(name) ?? []).flatMap(({ from }) => standsFor.get(from) ?? []))];
    const work = await read();
    const touchesData = work.body.length > 0 || work.calls !== undefined;
    standsFor.set(name, touchesData ? [name] : after);
    if (touchesData) tasks.push({ kind: 'task', as, name, after, ...work, span });
  }
  return tasks;
}
