/** Every object in a part of the IR, parents first. The caller may change an object before its children are taken. */
export function* nodesOf(root: object): Generator<object> {
  const waiting = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (!Array.isArray(node)) yield node;
    for (const [key, child] of Object.entries(node)) {
      if (typeof child === 'object' && child !== null && key !== 'span' && key !== 'parts') waiting.push(child);
    }
  }
}
