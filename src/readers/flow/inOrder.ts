/** The nodes that `wanted` depends on, and itself, each after its inputs. A cycle is cut where it closes. */
export function inOrder<T>(wanted: Iterable<T>, inputsOf: (node: T) => Iterable<T>): T[] {
  const ordered: T[] = [];
  const seen = new Set<T>();
  const path: { node?: T; inputs: Iterator<T> }[] = [{ inputs: wanted[Symbol.iterator]() }];
  for (let top = path.at(-1); top; top = path.at(-1)) {
    const next = top.inputs.next();
    if (next.done) {
      path.pop();
      if (top.node !== undefined) ordered.push(top.node);
    } else if (!seen.has(next.value)) {
      seen.add(next.value);
      path.push({ node: next.value, inputs: inputsOf(next.value)[Symbol.iterator]() });
    }
  }
  return ordered;
}
