import { operate } from './operate';
import { isEntity, numberOf, textOf, Unknown, type Value } from './value';

const isSequence = (value: Value) => typeof value === 'string' || Array.isArray(value) || value instanceof Map;

const TESTS = new Map(
  Object.entries<(value: Value, other: Value) => boolean>({
    defined: (value) => value !== undefined,
    undefined: (value) => value === undefined,
    none: (value) => value === null,
    boolean: (value) => typeof value === 'boolean',
    true: (value) => value === true,
    false: (value) => value === false,
    number: (value) => typeof value === 'number',
    integer: (value) => Number.isInteger(value),
    float: (value) => typeof value === 'number' && !Number.isInteger(value),
    string: (value) => typeof value === 'string',
    mapping: (value) => value instanceof Map,
    iterable: isSequence,
    sequence: isSequence,
    callable: (value) => typeof value === 'function' || (isEntity(value) && value.call !== undefined),
    sameas: (value, other) => value === other,
    even: (value) => numberOf(value) % 2 === 0,
    odd: (value) => numberOf(value) % 2 !== 0,
    divisibleby: (value, other) => numberOf(value) % numberOf(other) === 0,
    lower: (value) => value === textOf(value).toLowerCase(),
    upper: (value) => value === textOf(value).toUpperCase(),
  }),
);

const OPERATORS = new Map(
  ['== eq equalto', '!= ne', '< lt lessthan', '<= le', '> gt greaterthan', '>= ge', 'in'].flatMap((line) => {
    const names = line.split(' ');
    return names.map((name) => [name, names[0]] as const);
  }),
);

/** `value is name(other)`. */
export function applyTest(name: string, value: Value, other: Value): Value {
  const operator = OPERATORS.get(name);
  if (operator) return operate(operator, value, other);
  if (value instanceof Unknown) return value.ask(`is ${name}`);
  return TESTS.get(name)?.(value, other) ?? new Unknown(name);
}
