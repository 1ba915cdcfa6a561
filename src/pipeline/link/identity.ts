const identities = new WeakMap<object, number>();
let count = 0;

/** A number that stands for an object, so that it can be part of a key. */
export function identity(object: object): number {
  let id = identities.get(object);
  if (id === undefined) {
    id = count++;
    identities.set(object, id);
  }
  return id;
}

/** The map's value for a key, made on first use. */
export function cached<K, V>(
  map: { get(key: K): V | undefined; set(key: K, value: V): unknown },
  key: K,
  make: () => V,
): V {
  let value = map.get(key);
  if (value === undefined) {
    value = make();
    map.set(key, value);
  }
  return value;
}
