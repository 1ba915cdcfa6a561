import type { Star } from '../../model/query';
import { through } from '../flow';
import { type Field, isWildcard, narrowed, WILDCARD, without } from '../Relation';
import { mayBeCalled, type Scope } from './Scope';
import { sourcesCalled, traceName } from './traceName';
import { rowsOfVariable } from './variables';

/** The fields that `*` or `t.*` selects, without those that it leaves out. */
export function expandStar(star: Star, scope: Scope, offset = 0): Field[] {
  let fields = star.qualifier?.length
    ? fieldsOf(star.qualifier, scope, offset)
    : scope.rows.flatMap((row) => row.visible);
  if (star.pattern !== undefined) {
    const matches = matcherFor(star.pattern, scope.tracer.dialect);
    fields = fields.filter((field) => isWildcard(field) || matches(field.name));
  }
  return star.except?.length ? without(fields, new Set(star.except)) : fields;
}

/** Gives the fields of a star the names that it asks for. */
export function renameStarFields({ rename, affixes }: Star, fields: Field[]): Field[] {
  if (!rename?.length && !affixes) return fields;
  const names = new Map(rename);
  const [prefix, suffix] = affixes ?? ['', ''];
  return revealed(fields, [...names.keys()]).map((field) =>
    isWildcard(field) ? field : { ...field, name: names.get(field.name) ?? prefix + field.name + suffix },
  );
}

/** Takes the columns of some names out from behind the wildcards, so that they can be renamed. */
function revealed(fields: Field[], names: string[]): Field[] {
  const known = new Set(fields.map(({ name }) => name));
  const hidden = new Set(names.filter((name) => !known.has(name)));
  return fields.flatMap((field) => {
    if (!isWildcard(field)) return [field];
    const held = [...hidden].filter((name) => !field.except?.has(name));
    return [...without([field], hidden), ...held.map((name) => ({ ...narrowed(field, name), unplaced: true }))];
  });
}

function fieldsOf(qualifier: string[], scope: Scope, offset: number): Field[] {
  const wholly = (called: ReturnType<typeof sourcesCalled>) =>
    called?.length === qualifier.length ? called.bindings.flatMap(({ relation }) => relation.visible) : undefined;
  const fields =
    wholly(sourcesCalled(qualifier, qualifier.length, scope)) ??
    rowsOfVariable(qualifier, scope)?.visible ??
    wholly(sourcesCalled(qualifier, qualifier.length, scope, mayBeCalled));
  if (fields) return [...fields];
  const struct = traceName({ kind: 'name', parts: qualifier, span: [offset, offset] }, scope);
  return [{ name: WILDCARD, flow: through(struct, 'TRANSFORMATION') }];
}

/** Hive's `(a|b)?+.+` leaves columns out by way of a possessive quantifier, which JavaScript lacks. */
const ALL_BUT = /^\((.*)\)\?\+\.\+$/;

function matcherFor(pattern: string, dialect: string | undefined): (name: string) => boolean {
  const excluded = ALL_BUT.exec(pattern)?.[1];
  const anywhere = dialect === 'duckdb' || dialect === 'clickhouse';
  const expression = new RegExp(anywhere ? pattern : `^(?:${excluded ?? pattern})$`, 'i');
  return (name) => expression.test(name) !== (excluded !== undefined);
}
