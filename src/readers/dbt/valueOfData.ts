import type { Value } from '../../sql/jinja/value';

/** With YAML's aliases, a few lines can stand for billions of values. */
export const MOST_VALUES = 2_000_000;

/** Turns the objects in parsed YAML or JSON into Maps. It throws a RangeError where there are too many values. */
export function valueOfData(data: unknown, most = MOST_VALUES): Value {
  let count = 0;
  const convert = (item: unknown): Value => {
    if (++count > most) throw new RangeError('too many values');
    if (typeof item !== 'object' || item === null) return item as Value;
    if (Array.isArray(item)) return item.map(convert);
    const dict = new Map<Value, Value>();
    for (const [key, value] of Object.entries(item)) dict.set(key, convert(value));
    return dict;
  };
  return convert(data);
}
