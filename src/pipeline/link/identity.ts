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
