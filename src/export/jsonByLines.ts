/** An object as JSON, with each item of its lists on a line of its own: compact, streamed and easy to grep. */
export function* jsonByLines(object: object): Generator<string> {
  let separator = '{';
  for (const [key, value] of Object.entries(object)) {
    if (value === undefined) continue;
    yield `${separator}\n  ${JSON.stringify(key)}: `;
    separator = ',';
    if (typeof value === 'object' && value && Symbol.iterator in value) yield* list(value);
    else yield JSON.stringify(value);
  }
  yield '\n}\n';
}

function* list(items: Iterable<unknown>): Generator<string> {
  let separator = '[';
  for (const item of items) {
    yield `${separator}\n    ${JSON.stringify(item)}`;
    separator = ',';
  }
  yield separator === '[' ? '[]' : '\n  ]';
}
