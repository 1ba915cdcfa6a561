import type { Argument, Expression } from './syntax';
import type { TagReader } from './TagReader';

const CONSTANTS = new Map<string, boolean | null>(
  Object.entries({ true: true, True: true, false: false, False: false, none: null, None: null }),
);
const ESCAPES = new Map(Object.entries({ n: '\n', t: '\t', r: '\r', '\n': '', '\\': '\\', "'": "'", '"': '"' }));

const NOT = 2;
const COMPARISON = 3;
/** From the loosest binding to the tightest. Infix `not` starts `not in`. */
const PRECEDENCE = new Map(
  ['or', 'and', '', '== != < <= > >= in not', '+ -', '~', '* / // %', '**'].flatMap((operators, level) =>
    operators === '' ? [] : operators.split(' ').map((operator) => [operator, level] as const),
  ),
);
const ASSIGNED = /\s*=(?!=)/y;

/** An expression, or several between commas. `for` leaves the `if` that may follow for itself. */
export function parseTuple(tag: TagReader, parseItem = parseExpression): Expression {
  const first = parseItem(tag);
  if (!tag.sees(',')) return first;
  const items = [first];
  while (tag.accept(',') && tag.kind !== 'end' && !tag.sees(')')) items.push(parseItem(tag));
  return { kind: 'tuple', items };
}

export function parseExpression(tag: TagReader): Expression {
  return tag.nested(() => {
    let value = parseOperators(tag);
    while (tag.accept('if')) {
      const test = parseOperators(tag);
      value = { kind: 'choice', test, yes: value, no: tag.accept('else') ? parseExpression(tag) : undefined };
    }
    return value;
  });
}

export function parseOperators(tag: TagReader, loosest = 0): Expression {
  let left: Expression =
    loosest <= NOT && tag.accept('not')
      ? { kind: 'not', of: tag.nested(() => parseOperators(tag, NOT)) }
      : parseFilters(tag, parseSigned(tag));
  /** In `a < b < c`, the second comparison is with `b`. */
  let compared: Expression | undefined;
  for (let level = PRECEDENCE.get(tag.token); level !== undefined && level >= loosest; ) {
    const negated = tag.accept('not');
    if (negated && !tag.sees('in')) tag.fail();
    const operator = tag.take();
    const right = parseOperators(tag, level + 1);
    const chained = level === COMPARISON ? compared : undefined;
    let next: Expression = { kind: 'binary', operator, left: chained ?? left, right };
    if (negated) next = { kind: 'not', of: next };
    left = chained ? { kind: 'binary', operator: 'and', left, right: next } : next;
    compared = level === COMPARISON ? right : undefined;
    level = PRECEDENCE.get(tag.token);
  }
  return left;
}

function parseSigned(tag: TagReader): Expression {
  if (!tag.sees('-', '+')) return parseSuffixes(tag, parsePrimary(tag));
  const operator = tag.take();
  return { kind: 'binary', operator, left: constant(0), right: tag.nested(() => parseSigned(tag)) };
}

export function parseFilters(tag: TagReader, operand: Expression): Expression {
  let value = operand;
  for (;;) {
    if (tag.accept('|')) value = parseFilter(tag, value);
    else if (tag.accept('is')) value = parseTest(tag, value);
    else return value;
  }
}

export function parseFilter(tag: TagReader, of: Expression): Expression {
  let name = tag.name();
  while (tag.accept('.')) name += `.${tag.name()}`;
  return { kind: 'filter', name, of, args: tag.accept('(') ? parseArguments(tag) : [] };
}

function parseTest(tag: TagReader, of: Expression): Expression {
  const negated = tag.accept('not');
  const name = tag.name();
  // One argument needs no parentheses: `n is divisibleby 3`.
  const bare = tag.kind === 'symbol' ? tag.sees('[', '{') : tag.kind !== 'end' && !tag.sees('else', 'or', 'and', 'if');
  const args = tag.accept('(') ? parseArguments(tag) : bare ? [{ value: parseSigned(tag) }] : [];
  const test: Expression = { kind: 'test', name, of, args };
  return negated ? { kind: 'not', of: test } : test;
}

function parseSuffixes(tag: TagReader, operand: Expression): Expression {
  let of = operand;
  for (;;) {
    if (tag.accept('(')) of = { kind: 'call', callee: of, args: parseArguments(tag) };
    else if (tag.accept('[')) of = parseSubscript(tag, of);
    else if (!tag.accept('.')) return of;
    else if (tag.kind === 'number') of = { kind: 'item', of, key: parsePrimary(tag) };
    else of = { kind: 'attribute', of, name: tag.name() };
  }
}

function parseSubscript(tag: TagReader, of: Expression): Expression {
  const bounds: (Expression | undefined)[] = [];
  do bounds.push(tag.sees(':', ']') ? undefined : parseTuple(tag));
  while (tag.accept(':'));
  const key = bounds.length === 1 ? (bounds[0] ?? tag.fail()) : undefined;
  tag.expect(']');
  return key ? { kind: 'item', of, key } : { kind: 'slice', of, bounds };
}

function parseArguments(tag: TagReader): Argument[] {
  return tag.listUntil(')', () => {
    const keyword = tag.kind === 'name' && tag.followedBy(ASSIGNED);
    const name = keyword || tag.sees('*', '**') ? tag.take() : undefined;
    if (keyword) tag.expect('=');
    return { name, value: parseExpression(tag) };
  });
}

function parsePrimary(tag: TagReader): Expression {
  if (tag.kind === 'number') return constant(Number(tag.take().replaceAll('_', '')));
  if (tag.kind === 'string') return constant(parseStrings(tag));
  if (tag.kind === 'name') {
    const name = tag.take();
    const value = CONSTANTS.get(name);
    return value === undefined ? { kind: 'name', name } : constant(value);
  }
  if (tag.accept('[')) return { kind: 'list', items: tag.listUntil(']', () => parseExpression(tag)) };
  if (tag.accept('{')) return { kind: 'dict', entries: tag.listUntil('}', () => parseEntry(tag)) };
  tag.expect('(');
  const inner: Expression = tag.sees(')') ? { kind: 'tuple', items: [] } : parseTuple(tag);
  tag.expect(')');
  return inner;
}

function parseEntry(tag: TagReader): [Expression, Expression] {
  const key = parseExpression(tag);
  tag.expect(':');
  return [key, parseExpression(tag)];
}

/** As in Python, strings side by side are one, and a backslash before any other letter stays. */
function parseStrings(tag: TagReader): string {
  let value = '';
  while (tag.kind === 'string') {
    value += tag
      .take()
      .slice(1, -1)
      .replace(/\\(u[\da-f]{4}|x[\da-f]{2}|.)/gis, (whole, code: string) =>
        code.length > 1 ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : (ESCAPES.get(code) ?? whole),
      );
  }
  return value;
}

function constant(value: string | number | boolean | null): Expression {
  return { kind: 'constant', value };
}
