import { cached } from '../../model/cached';
import type { LinkedProject, LinkedStatement, Value } from '../../model/linked';
import { union } from './binding';
import { mentionsOf } from './mentions';
import type { Container, Output } from './Output';

/** Joins the runs' outputs. What several calls, passes or arms gave alike is one job. */
export function assemble(outputs: Output[]): LinkedProject {
  const containers = containersOf(outputs);
  const statements: LinkedStatement[] = [];
  const seen = new Map<string, LinkedStatement[]>();
  for (const output of outputs) {
    for (const linked of output.statements) {
      if (output.repeats && mergeIntoTwin(seen, linked)) continue;
      statements.push(linked);
      const script = linked.parent === undefined ? containers.get(linked.file) : undefined;
      if (!script) continue;
      linked.parent = script.id;
      script.span = [0, Math.max(script.span[1], linked.statement.span[1])];
    }
  }
  const findings = outputs.flatMap((output) => output.findings);
  const distinct = new Map(findings.map((finding) => [JSON.stringify(finding), finding]));
  const placeholders = outputs.flatMap((output) => output.placeholders);
  return { statements, containers: [...containers.values()], findings: [...distinct.values()], placeholders };
}

function mergeIntoTwin(seen: Map<string, LinkedStatement[]>, linked: LinkedStatement): boolean {
  const { statement, file, parent, session, searchPath, catalog, variables, sharedTemps } = linked;
  const key = [file, statement.span, parent, session, searchPath, catalog, statement.sql?.length].join('\0');
  const alike = cached(seen, key, () => []);
  const twin = alike.find(
    (other) =>
      (other.statement === statement ||
        (other.statement.sql === statement.sql && JSON.stringify(other.statement) === JSON.stringify(statement))) &&
      sameTemps(other, linked),
  );
  if (!twin) {
    alike.push(linked);
    return false;
  }
  if (variables) {
    const merged = new Map<string, Value[]>(twin.variables);
    for (const [name, values] of variables) merged.set(name, union([merged.get(name), values]) ?? []);
    twin.variables = merged;
  }
  twin.sharedTemps ??= sharedTemps;
  return true;
}

/** Whether two runs of one statement mean the same temp tables. */
function sameTemps(first: LinkedStatement, second: LinkedStatement): boolean {
  if (first.sharedTemps === second.sharedTemps) return true;
  const owner = ({ sharedTemps, session }: LinkedStatement, name = '') => sharedTemps?.get(name) ?? session;
  const { tables } = mentionsOf(first.statement);
  return tables.every(({ parts }) => owner(first, parts.at(-1)) === owner(second, parts.at(-1)));
}

function containersOf(outputs: Output[]): Map<string, Container> {
  const containers = new Map<string, Container>();
  for (const container of outputs.flatMap((output) => [...output.containers.values()])) {
    const first = cached(containers, container.id, () => container);
    first.calls = union([first.calls, container.calls]);
  }

  const tasks = outputs.flatMap((output) => output.tasks);
  const byPath = new Map<string, string>();
  for (const { container, task } of tasks) {
    for (const alias of task.aliases ?? []) cached(byPath, alias, () => container.id);
    const parent = containers.get(container.parent ?? '');
    cached(byPath, `${container.parent ?? container.file}\0${container.name}`, () => container.id);
    cached(byPath, parent ? `${parent.name}/${container.name}` : `${container.name}`, () => container.id);
  }
  for (const { container, task } of tasks) {
    const { id, parent, file } = container;
    const idsOf = (names?: string[]) =>
      names?.flatMap((name) => byPath.get(`${parent ?? file}\0${name}`) ?? byPath.get(name) ?? []);
    const kept = containers.get(id) ?? container;
    kept.after = union([kept.after, idsOf(task.after)]);
    kept.calls = union([kept.calls, idsOf(task.calls)]);
  }
  return containers;
}
