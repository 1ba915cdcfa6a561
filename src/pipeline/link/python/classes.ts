import { namesSecret } from '../../../model/secrets';
import { type Datum, NULL, textDatum, UNKNOWN } from '../datum';
import { only } from '../possible';
import type { Run } from '../Run';
import { Scope } from '../Scope';
import { isTentative, stringOf } from '../scripts/scriptData';
import { named } from '../variables';
import { type Foreign, foreign, memberOf } from './foreign';
import type { Invocation, Result } from './Invocation';
import { objectOf, PyObject } from './PyObject';

/** A function under `@property`, `@staticmethod` or `@classmethod`. */
export class Decorated extends PyObject {
  override readonly isDefinition = true;

  constructor(
    readonly how: string,
    readonly inner: Datum,
  ) {
    super();
  }
}

/** A function with its first arguments given: a bound method, or `functools.partial`. */
export class Bound extends PyObject {
  constructor(
    private readonly callee: Datum,
    private readonly first: Datum[],
    private readonly named: ReadonlyMap<string, Datum> = new Map(),
    /** The class that it was found in, from which `super()` goes on. */
    private readonly owner?: PyClass,
  ) {
    super();
  }

  override call(call: Invocation): Result {
    const [self] = this.first;
    const run = call.run.with({});
    if (this.owner && self) supers.set(run, new Super(this.owner, self));
    return call.with([...this.first, ...call.args], new Map([...this.named, ...call.named]), run).to(this.callee);
  }
}

const supers = new WeakMap<Run, Super>();

/** `super()`, in the method that is running. */
export function superOf(run: Run): Datum {
  return (run.caller && supers.get(run.caller)?.datum) ?? UNKNOWN;
}

class Super extends PyObject {
  constructor(
    private readonly owner: PyClass,
    private readonly self: Datum,
  ) {
    super();
  }

  override attribute(name: string, at: Invocation): Result {
    return this.owner.memberFor(this.self, name, at, 1);
  }
}

export class PyClass extends PyObject {
  override readonly isDefinition = true;
  /** Itself, then the classes that it inherits from. */
  readonly ancestry: PyClass[];
  /** The first library class among them. */
  readonly foreignBase?: Foreign;

  constructor(
    readonly name: string,
    bases: Datum[],
    /** The annotated ones, which a dataclass takes as arguments. */
    readonly fields: string[],
    readonly members: ReadonlyMap<string, Datum>,
  ) {
    super();
    const parents = bases.flatMap((base) => objectOf(base, PyClass) ?? []);
    this.ancestry = [...new Set([this, ...parents.flatMap(({ ancestry }) => ancestry)])];
    this.foreignBase = [...bases, ...parents.map(({ foreignBase }) => foreignBase)].find(
      (base) => base?.kind === 'unknown',
    );
  }

  defines(name: string): boolean {
    return this.ancestry.some(({ members }) => members.has(name));
  }

  /** A member as `self` sees it. `self` is an instance or the class itself. */
  memberFor(self: Datum, name: string, at: Invocation, skipped = 0): Result {
    const owner = this.ancestry.slice(skipped).find(({ members }) => members.has(name));
    const member = owner?.members.get(name);
    if (!member)
      return name === '__name__' ? textDatum(this.name) : memberOf(this.foreignBase ?? foreign('self'), name);
    const instance = objectOf(self, Instance);
    const { how, inner } = objectOf(member, Decorated) ?? { how: '', inner: member };
    if (how === 'classmethod') return new Bound(inner, [instance?.type.datum ?? self], undefined, owner).datum;
    if (inner.kind !== 'function' || how === 'staticmethod' || !instance) return inner;
    const bound = new Bound(inner, [self], undefined, owner);
    return how === '' ? bound.datum : bound.call(at.with([]));
  }

  override attribute(name: string, at: Invocation): Result {
    return this.memberFor(this.datum, name, at);
  }

  override async call(call: Invocation): Promise<Datum> {
    return (await this.instantiate(call)).datum;
  }

  async instantiate(call: Invocation): Promise<Instance> {
    const instance = new Instance(this, call.run);
    if (this.defines('__init__')) {
      await instance.method('__init__', call);
      return instance;
    }
    const fields = [...new Set(this.ancestry.toReversed().flatMap((type) => type.fields))];
    for (const [index, value] of call.args.entries()) instance.setAttribute(fields[index] ?? '', value);
    for (const [name, value] of call.named) instance.setAttribute(name, value);
    if (this.defines('__post_init__')) await instance.method('__post_init__', call.with([]));
    return instance;
  }
}

export class Instance extends PyObject {
  /** A scope, so that each arm of a branch may set an attribute in its own way. */
  private readonly attributes: Scope;

  constructor(
    readonly type: PyClass,
    run: Run,
  ) {
    super();
    this.attributes = new Scope(run.root.journal, undefined, false);
  }

  override attribute(name: string, at: Invocation): Result {
    if (name === '__class__') return this.type.datum;
    if (namesSecret(name) && !this.type.defines(name)) return foreign(name);
    return this.attributes.get(name) ?? this.type.memberFor(this.datum, name, at);
  }

  override setAttribute(name: string, value: Datum): void {
    // `self.connection = None` only declares what some other method sets.
    this.attributes.define(name, named(only(value.kind === 'null' && isTentative(value) ? UNKNOWN : value), name));
  }

  override call(call: Invocation): Result {
    return this.method('__call__', call);
  }

  override item(key: Datum, at: Invocation): Result {
    return this.type.defines('__getitem__')
      ? this.method('__getitem__', at.with([key]))
      : this.attribute(this.type.fields[Number(stringOf(key))] ?? stringOf(key), at);
  }
}

/** Makes a class. Where nothing calls its methods, they run on one object that is made with unknown arguments. */
export function defineClass(at: Invocation): Datum {
  const [name, bases, fields] = at.args;
  const itemsOf = (list = NULL) => (list.kind === 'list' ? list.items : []);
  const type = new PyClass(stringOf(name), itemsOf(bases), itemsOf(fields).map(stringOf), at.named);
  let sample: Promise<Instance> | undefined;
  for (const [memberName, member] of at.named) {
    const inner = objectOf(member, Decorated)?.inner ?? member;
    if (inner.kind !== 'function') continue;
    inner.callee.runAlone = async (run) => {
      const call = at.with([], undefined, run);
      sample ??= type.instantiate(call);
      return memberName === '__init__' ? (await sample).datum : (await sample).method(memberName, call);
    };
  }
  return type.datum;
}
