import { cached } from '../../model/cached';
import type { LinkedProject, LinkedStatement, Value } from '../../model/linked';
import type { Statement } from '../../model/statement';
import { union } from './binding';
import { mentionsOf } from './mentions';
import type { Container, Output } from './Output';

/** Joins the runs' outputs. What several calls, passes or arms gave alike is one job. */
export function assemble(outputs: Output[]): LinkedProject {
  const containers = containersOf(outputs);
  const statements: LinkedStatement[] = [];
  const seen = new Map<string, Twin[]>();
  const texts = new Map<Statement, string>();
  for (const output of outputs) {
    for (const linked of output.statements) {
      if (output.repeats && mergeIntoTwin(seen, linked, texts)) continue;
      statements.push(linked);
      const script = linked.parent === undefined ? containers.get(linked.file) : undefined;
      if (!script) continue;
      linked.parent = script.id;
      script.span = [0, Math.max(script.span[1], linked.statement.span[1])];
    }
  }
  for (const { linked, variables } of [...seen.values()].flat()) {
    if (variables) linked.variables = new Map([...variables].map(([name, values]) => [name, [...values]]));
  }
  const findings = outputs.flatMap((output) => output.findings);
  const distinct = new Map(findings.map((finding) => [JSON.stringify(finding), finding]));
  const placeholders = outputs.flatMap((output) => output.placeholders);
  return { statements, containers: [...containers.values()], findings: [...distinct.values()], placeholders };
}

/** A statement, with what its later runs have added to its variables. */
interface Twin {
  linked: LinkedStatement;
  variables?: Map<string, Set<Value>>;
}

function mergeIntoTwin(seen: Map<string, Twin[]>, linked: LinkedStatement, texts: Map<Statement, string>): boolean {
  const { statement, file, parent, session, searchPath, catalog, variables, sharedTemps } = linked;
  const key = [file, statement.span, parent, session, searchPath, catalog, statement.sql?.length].join('\0');
  const alike = cached(seen, key, () => []);
  const twin = alike.find(
    ({ linked: other }) => areEqual(other.statement, statement, texts) && sameTemps(other, linked),
  );
  if (!twin) {
    alike.push({ linked });
    return false;
  }
  for (const [name, values] of variables ?? []) {
    twin.variables ??= new Map([...(twin.linked.variables ?? [])].map(([own, first]) => [own, new Set(first)]));
    const merged = cached(twin.variables, name, () => new Set());
    for (const value of values) merged.add(value);
  }
  twin.linked.sharedTemps ??= sharedTemps;
  return true;
}

function areEqual(first: Statement, second: Statement, texts: Map<Statement, string>): boolean {
  const textOf = (statement: Statement) => cached(texts, statement, () => JSON.stringify(statement));
  return first === second || (first.sql === second.sql && textOf(first) === textOf(second));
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
