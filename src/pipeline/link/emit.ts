import { cached } from '../../model/cached';
import { because } from '../../model/messages/catalog';
import type { Create, Insert, Show, Statement } from '../../model/statement';
import { callFunctions } from './bind';
import { capture } from './capture';
import { spellsOutRows } from './cells';
import { mentionsOf } from './mentions';
import type { Run } from './Run';

/** Hands a statement to the resolver. A plain file's statements come through here without a look inside. */
export function emit(run: Run, statement: Statement): Promise<undefined> | undefined {
  if (statement.kind === 'show' && run.selected) return select(run, statement);
  const pending = callFunctions(run, statement, keepsStrings(run, statement) ? 'strings' : 'columns');
  if (pending) return pending.then(() => push(run, statement));
  return push(run, statement);
}

/** A temp table may hold names, which a loop then builds SQL from. */
function keepsStrings({ session: { contents } }: Run, statement: Statement): boolean {
  if (statement.kind === 'create')
    return isTemp(statement) && statement.query !== undefined && spellsOutRows(statement);
  if (statement.kind !== 'insert' || statement.target.kind !== 'table' || contents.size === 0) return false;
  return contents.has(statement.target.parts.join('.')) && spellsOutRows(statement);
}

function isTemp({ temporary, target }: Create): boolean {
  return Boolean(temporary || target.parts.at(-1)?.startsWith('#'));
}

const readers = new WeakMap<object, Show>();

/** Notes that the step at `site` reads tables, although it writes none. */
export function emitReads(run: Run, site: object, show: Omit<Show, 'kind'>): void {
  const dialect = show.dialect ?? run.container?.dialect;
  push(
    run,
    cached(readers, site, () => ({ ...show, kind: 'show', dialect, consumed: true })),
  );
}

async function select(run: Run, show: Show): Promise<undefined> {
  run.selected?.push(await run.bind(show.query));
  if (run.dynamic?.consumed) emitReads(run, show, show);
  else push(run, show);
}

function push(run: Run, statement: Statement): undefined {
  const { root, session, tests } = run;
  if (root.runsScript) root.noteFinding(findingKey(run, statement));
  if (keepsStrings(run, statement)) root.stringsKept++;
  if (statement.kind === 'create') noteTemp(run, statement);
  else if (statement.kind === 'insert' && statement.target.kind === 'table' && session.contents.size > 0) {
    const contents = session.contents.get(statement.target.parts.join('.'));
    const last = contents?.at(-1);
    // A loop's passes share their variables, but each call has its own.
    if (last?.statement !== statement || last.run.activation !== run.activation) contents?.push({ statement, run });
  }
  const bare = root.journal.empty && run.activation.results.size === 0;
  const { node, variables } = bare ? { node: statement, variables: undefined } : capture(run, statement);
  const { searchPath, catalog } = session.namespace;
  root.output.statements.push({
    statement: node.kind === 'insert' && variables ? withRecord(run, node) : node,
    file: run.file,
    session: run.tempOwner,
    searchPath,
    catalog,
    variables,
    sharedTemps: session.temps.isEmpty ? undefined : session.temps,
    parent: run.container?.id,
    condition: tests.length > 0 ? conditionOf(tests) : undefined,
    dynamic: run.dynamic?.dynamic,
    doubt: run.dynamic?.doubt && selectsAll(statement) ? DYNAMIC_STAR : run.dynamic?.doubt,
  });
}

function findingKey({ file }: Run, statement: Statement): string {
  return `${file} ${statement.span} ${statement.sql ?? ''} ${mentionsOf(statement).tables.map(({ written }) => written)}`;
}

const DYNAMIC_STAR = { confidence: 0.8, reason: because('dynamic-sql-star') };

function selectsAll(statement: Statement): boolean {
  const { stars, calls } = mentionsOf(statement);
  return stars.length > calls.filter(({ args }) => args[0]?.kind === 'star').length;
}

/** A record that was filled field by field has its table's names, in any order. */
function withRecord({ scope }: Run, insert: Insert): Insert {
  const { query, columns } = insert;
  const only = query?.kind === 'select' && query.from.length === 0 && !columns ? query.items[0]?.expr : undefined;
  const record = only?.kind === 'star' ? scope.get(only.qualifier?.[0] ?? '') : undefined;
  return record?.fields && !record.rows && !Array.isArray(record.shape) ? { ...insert, byName: true } : insert;
}

/** A temp table outlives the procedure that makes it, and is seen by those that it calls. A table variable is not. */
function noteTemp(run: Run, statement: Create): void {
  const { session, tempOwner } = run;
  const name = statement.target.parts.at(-1) ?? '';
  if (!isTemp(statement)) return;
  session.contents.set(name, [{ statement, run }]);
  if (name.startsWith('@') || session.temps.get(name) === tempOwner) return;
  session.temps = session.temps.with(name, tempOwner);
}

function conditionOf(tests: string[]): string | undefined {
  const distinct = [...new Set(tests)].filter(Boolean);
  const bracketed = (test: string) => (distinct.length > 1 && /^(?!NOT \().*\bor\b/is.test(test) ? `(${test})` : test);
  return distinct.map(bracketed).join(' AND ') || undefined;
}
