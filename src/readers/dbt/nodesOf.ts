/** Every object in a part of the IR, parents first. The caller may change an object before its children are taken. */
export function* nodesOf(root: object): Generator<object> {
  const waiting = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (!Array.isArray(node)) yield node;
    for (const child of Array.isArray(node) ? node : Object.values(node)) {
      // A list of numbers or strings is a span or a name.
      const holdsNodes = Array.isArray(child) ? typeof child[0] === 'object' : typeof child === 'object' && child;
      if (holdsNodes) waiting.push(child);
    }
  }
}
