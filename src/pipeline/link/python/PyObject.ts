import { type Datum, UNKNOWN } from '../datum';
import { dataIn, type Invocation, type Result } from './Invocation';

/** A Python value that is more than a string, a list or a dict. By default it is unknown in every way. */
export abstract class PyObject {
  readonly datum: Datum = { kind: 'host', value: this };
  /** Set where it belongs to no one run, and nothing changes it. */
  readonly isDefinition: boolean = false;

  attribute(name: string, _at: Invocation): Result {
    return { kind: 'unknown', name, provisional: true };
  }

  async method(name: string, call: Invocation): Promise<Awaited<Result>> {
    const results: Datum[] = [];
    for (const callee of dataIn(await this.attribute(name, call))) results.push(...(await call.to(callee)));
    return results;
  }

  call(_call: Invocation): Result {
    return UNKNOWN;
  }

  item(_key: Datum, _at: Invocation): Result {
    return UNKNOWN;
  }

  setAttribute(_name: string, _value: Datum, _at: Invocation): void {}

  /** Without a value, it is `del`. */
  setItem(_key: Datum, _value: Datum | undefined, _at: Invocation): void {}

  /** It is one of the operands. Undefined where the operator means nothing to it. */
  operate(_operator: string, _operands: Datum[], _at: Invocation): Datum | undefined {
    return undefined;
  }

  /** What it is inside a string. */
  shown(): Datum {
    return UNKNOWN;
  }
}

export function objectOf<T extends PyObject>(
  datum: Datum | undefined,
  type: abstract new (...args: never[]) => T,
): T | undefined {
  return datum?.kind === 'host' && datum.value instanceof type ? datum.value : undefined;
}
