import { guess, weaker } from '../doubts';
import { CONSTANT, type Flow, keyOf, merged } from '../flow';
import { type Field, passesColumns, type Relation } from '../Relation';

/** The fields of some relations that are known to have a name. */
export function knownIn(relations: readonly Relation[], name: string): readonly Field[] {
  let fields: readonly Field[] = [];
  for (const relation of relations) {
    const named = relation.named(name);
    if (named.length > 0) fields = fields.length === 0 ? named : [...fields, ...named];
  }
  return fields.length > 1 && fields.some(({ hidden }) => !hidden) ? fields.filter(({ hidden }) => !hidden) : fields;
}

/** What a name would be in each of the tables whose columns are unknown. */
export function guessedIn(relations: readonly Relation[], name: string): Field[] {
  return relations.flatMap((row) => (row.wildcards.some(passesColumns) ? row.guesses(name) : []));
}

/** The fields that a name may mean in one relation. A function's unknown output is the last resort. */
export function candidatesIn(relation: Relation, name: string): readonly Field[] {
  const known = knownIn([relation], name);
  if (known.length > 0) return known;
  const guesses = relation.guesses(name);
  return guesses.length > 0 ? guesses : unnamedIn([relation], name);
}

/** An item without an alias goes by `_c0` or `_col0` in some databases, and by its own text in others. */
export function unnamedIn(relations: readonly Relation[], name: string): Field[] {
  // Snowflake's `$1` is the first column, whether or not it has a name.
  if (/^\$\d+$/.test(name)) return relations.flatMap(({ placed }) => placed[Number(name.slice(1)) - 1] ?? []);
  const position = /^(?:_c|_col|expr\$)(\d+)$/.exec(name)?.[1];
  return relations.flatMap(({ placed }) =>
    placed.filter(({ clause }, index) => clause && (`${index}` === position || clause.text.toLowerCase() === name)),
  );
}

/** The flow of a name that means just one of some fields. Where they differ, it goes to each at lower confidence. */
export function oneOf(fields: readonly Field[], name: string): Flow {
  if (fields.length <= 1) return fields[0]?.flow ?? CONSTANT;
  const distinct = new Map(fields.map(({ flow }) => [keyOf(flow), flow]));
  const flows = [...distinct.values()];
  if (flows.length === 1) return flows[0] ?? CONSTANT;
  const doubt = guess.ambiguousColumn(name, flows.length);
  return merged(flows).map((origin) => ({ ...origin, doubt: weaker(origin.doubt, doubt), candidates: flows }));
}
