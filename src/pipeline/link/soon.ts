/**
 * A value now, or a promise of it. Only a few steps have to wait, as for a grammar to load, and a promise for each of
 * the others would slow the linker down.
 */
export type Soon<T> = T | Promise<T>;

export function after<T, R>(value: Soon<T>, next: (value: T) => Soon<R>): Soon<R> {
  return value instanceof Promise ? value.then(next) : next(value);
}

/** Maps each item once the one before it is done. */
export function inTurn<T, R>(items: readonly T[], map: (item: T) => Soon<R>): Soon<R[]> {
  const results: R[] = [];
  while (results.length < items.length) {
    const result = map(items[results.length] as T);
    if (result instanceof Promise) return finishInTurn(items, map, results, result);
    results.push(result);
  }
  return results;
}

async function finishInTurn<T, R>(items: readonly T[], map: (item: T) => Soon<R>, results: R[], pending: Promise<R>) {
  results.push(await pending);
  while (results.length < items.length) {
    const result = map(items[results.length] as T);
    results.push(result instanceof Promise ? await result : result);
  }
  return results;
}
