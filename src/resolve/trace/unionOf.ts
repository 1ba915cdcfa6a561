import { guess } from '../doubts';
import { doubted, type Flow, merged } from '../flow';
import { aligned, type Field, isWildcard, narrowed, Relation, WILDCARD } from '../Relation';
import { candidatesIn } from './candidates';

/** Stacks relations by position, under the names of the first. */
export function unionOf(branches: Relation[]): Relation {
  const [first = new Relation([])] = branches;
  if (branches.length <= 1) return first;
  const closed = branches.find(({ placed }) => !placed.some(isWildcard))?.placed;
  if (closed) return withKnownWidth(branches, closed);

  const pattern = ({ placed }: Relation) => placed.map(isWildcard).join();
  const firstPattern = pattern(first);
  const alike = branches.every(
    (branch) => pattern(branch) === firstPattern && !branch.fields.some(({ unplaced }) => unplaced),
  );
  if (!alike) return unionByName(branches);
  const rows = branches.map(({ placed }) => placed);
  return new Relation(
    first.placed.map((field, position) => ({
      ...field,
      flow: merged(rows.map((row) => flowOf(row[position]))),
    })),
  );
}

/** Stacks relations by the names of their columns. */
export function unionByName(branches: Relation[]): Relation {
  const fields = new Map<string, Field>();
  for (const { visible } of branches) {
    for (const field of visible) if (!fields.has(field.name)) fields.set(field.name, field);
  }
  return new Relation(
    [...fields.values()].map((field) => {
      const sameName = (branch: Relation) =>
        isWildcard(field) ? branch.named(WILDCARD) : candidatesIn(branch, field.name);
      return { ...field, except: undefined, flow: merged(branches.flatMap(sameName).map(flowOf)) };
    }),
  );
}

/** One branch lists its columns. Where another has only `*`, they are taken to have the same names there. */
function withKnownWidth(branches: Relation[], closed: readonly Field[]): Relation {
  const slots = branches.map(({ placed }) => aligned(placed, closed.length));
  return new Relation(
    closed.map((listed, position) => {
      const [own, another] = slots[0]?.[position] ?? [];
      const field = own && !another && !isWildcard(own) ? own : listed;
      const flows = slots.flatMap((row) => {
        const candidates = row[position] ?? [];
        if (!candidates.some(isWildcard)) return candidates.map(flowOf);
        const named = candidates.filter(({ name }) => name === listed.name);
        const guesses =
          named.length > 0 ? named : candidates.filter(isWildcard).map((any) => narrowed(any, listed.name));
        return guesses.map(({ flow }) => doubted(flow, guess.unionByName()));
      });
      return { name: field.name, clause: field.clause, flow: merged(flows) };
    }),
  );
}

function flowOf(field: Field | undefined): Flow {
  return field?.flow ?? [];
}
