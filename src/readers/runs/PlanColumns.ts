import { addToGroup } from '../../model/groupBy';
import type { Column, DirectSubtype, RowInfluence } from '../../model/lineage';
import type { DatasetRef } from '../../model/query';
import type { Feed } from '../../model/runs';
import type { Operation, Plan } from './splineSchemas';

/** What an attribute or a function is made from, and how far it changes the value: an index into SUBTYPES. */
interface Derivation {
  from: string[];
  rank: number;
}

const SUBTYPES: DirectSubtype[] = ['IDENTITY', 'TRANSFORMATION', 'AGGREGATION'];
const AGGREGATE = /^(?:aggregateexpression|sum|count|avg|average|min|max|collect_?(?:list|set))$/i;

/** The parameter of each Spark operation that decides which rows there are. */
const ROW_PARAMETERS = new Map<string, [parameter: string, subtype: RowInfluence]>([
  ['Filter', ['condition', 'FILTER']],
  ['Join', ['condition', 'JOIN']],
  ['Aggregate', ['groupingExpressions', 'GROUP_BY']],
  ['Sort', ['order', 'SORT']],
]);

/** Follows a Spline plan's attributes from its write back to its reads. */
export class PlanColumns {
  private readonly operations: Map<string, Operation>;
  private readonly names = new Map<string, string>();
  private readonly derivations = new Map<string, Derivation>();

  constructor(private readonly plan: Plan) {
    const { reads, other } = plan.operations;
    this.operations = new Map([...reads, ...other].map((operation) => [operation.id, operation]));
    for (const { id, name, childRefs } of [...plan.attributes, ...(plan.extraInfo?.attributes ?? [])]) {
      this.names.set(id, name.toLowerCase());
      this.derive(`attribute ${id}`, derivationIn(childRefs));
    }
    for (const { id, name, childRefs } of plan.expressions?.functions ?? []) {
      this.derive(`function ${id}`, { from: derivationIn(childRefs).from, rank: rankOf(name) });
    }
    if (plan.attributes.length === 0) for (const operation of other) this.deriveFromParameters(operation);
  }

  of(operation: Operation): Column[] {
    return this.outputOf(operation).flatMap((id) =>
      this.names.get(id) ? [{ name: this.names.get(id) as string }] : [],
    );
  }

  feeds(inputs: { read: Operation; dataset: DatasetRef }[]): Feed[] {
    const stored = new Map<string, { from: DatasetRef; column: string }[]>();
    for (const { read, dataset } of inputs) {
      for (const id of this.outputOf(read)) {
        const column = this.names.get(id);
        const key = `attribute ${id}`;
        if (column) addToGroup(stored, key, { from: dataset, column });
      }
    }
    const feedsInto = (to: string | null, starts: string[], influence?: RowInfluence): Feed[] =>
      [...this.reachedFrom(starts)].flatMap(([key, rank]) =>
        (stored.get(key) ?? []).map((end) => ({ ...end, to, subtype: influence ?? (SUBTYPES[rank] as DirectSubtype) })),
      );

    const { write, other } = this.plan.operations;
    const named = this.outputOf(write).filter((id) => this.names.get(id));
    return [
      ...named.flatMap((id) => feedsInto(this.names.get(id) as string, [`attribute ${id}`])),
      ...other.flatMap((operation) => {
        const [parameter, influence] = ROW_PARAMETERS.get(nameOf(operation)) ?? [];
        return parameter ? feedsInto(null, derivationIn(operation.params[parameter]).from, influence) : [];
      }),
    ];
  }

  /** An operation that states no output passes on its first child's. */
  private outputOf(start: Operation | undefined): string[] {
    let operation = start;
    for (let hops = 0; operation && hops <= this.operations.size; hops++) {
      const output = operation.output ?? operation.schema;
      if (output?.length) return output;
      operation = this.operations.get(operation.childIds[0] ?? '');
    }
    return [];
  }

  private derive(key: string, { from, rank }: Derivation): void {
    const known = this.derivations.get(key) ?? { from: [], rank };
    this.derivations.set(key, { from: known.from.concat(from), rank: Math.max(known.rank, rank) });
  }

  /** Version 1.0 links no attributes. Each operation's parameters show how its output is made. */
  private deriveFromParameters(operation: Operation): void {
    const { projectList, aggregateExpressions, generator, generatorOutput } = operation.params;
    const expressions = projectList ?? aggregateExpressions;
    const isByPosition = ['Union', 'SubqueryAlias'].includes(nameOf(operation));
    const inputs = isByPosition ? operation.childIds.map((id) => this.outputOf(this.operations.get(id))) : [];
    for (const [index, id] of this.outputOf(operation).entries()) {
      if (Array.isArray(expressions)) this.derive(`attribute ${id}`, derivationIn(expressions[index]));
      this.derive(`attribute ${id}`, { from: inputs.map((input) => `attribute ${input[index]}`), rank: 0 });
    }
    for (const key of derivationIn(generatorOutput).from) this.derive(key, { ...derivationIn(generator), rank: 1 });
  }

  /** Each attribute and function on the way, with the highest rank by which it is reached. */
  private reachedFrom(starts: string[]): Map<string, number> {
    const reached = new Map<string, number>();
    const pending = starts.map((key) => ({ key, rank: 0 }));
    for (let next = pending.pop(); next; next = pending.pop()) {
      if ((reached.get(next.key) ?? -1) >= next.rank) continue;
      reached.set(next.key, next.rank);
      const { from = [], rank = 0 } = this.derivations.get(next.key) ?? {};
      for (const key of from) pending.push({ key, rank: Math.max(rank, next.rank) });
    }
    return reached;
  }
}

function nameOf({ name, extra }: Operation): string {
  return name ?? String(extra.name);
}

function rankOf(functionName: string): number {
  if (/^alias$/i.test(functionName)) return 0;
  return AGGREGATE.test(functionName) ? 2 : 1;
}

/** The references anywhere within a value, be they links or, as in version 1.0, expressions written out in place. */
function derivationIn(value: unknown): Derivation {
  const derivation: Derivation = { from: [], rank: 0 };
  const pending = [value];
  while (pending.length > 0) {
    const next = pending.pop();
    if (typeof next !== 'object' || next === null) continue;
    const { __attrId, __exprId, refId, _typeHint, name } = next as Record<string, unknown>;
    if ((__attrId ?? refId) !== undefined) derivation.from.push(`attribute ${__attrId ?? refId}`);
    else if (__exprId !== undefined) derivation.from.push(`function ${__exprId}`);
    else if (_typeHint && _typeHint !== 'expr.Alias') derivation.rank = Math.max(derivation.rank, rankOf(`${name}`));
    for (const part of Object.values(next)) pending.push(part);
  }
  return derivation;
}
