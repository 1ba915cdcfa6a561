import { originOf } from '../../model/mappedText';
import type { Call, Case, Clause, Expr, Item, Operation, Star, Subquery, Window } from '../../model/query';
import { wordSet } from '../../model/wordSet';
import { childrenOf } from '../parse/tree';
import { contentSpan } from '../scan/tokenValue';
import { all, first, type Node, only, type Syntax } from './Syntax';
import { selectAllFrom } from './selectAllFrom';

/** Words that stand where a column could, and never are one. */
const VALUE_WORDS = wordSet(`CURRENT_DATE CURRENT_TIME CURRENT_TIMESTAMP CURRENT_USER CURRENT_ROLE CURRENT_SCHEMA
  CURRENT_CATALOG LOCALTIME LOCALTIMESTAMP SYSDATE DEFAULT`);
const SUBQUERY_USES = new Map<string, Subquery['use']>([
  ['IN', 'in'],
  ['ANY', 'in'],
  ['ALL', 'in'],
  ['SOME', 'in'],
  ['EXISTS', 'exists'],
]);
/** Hive selects all the columns that a quoted pattern matches: `(dt|hr)?+.+` */
const COLUMN_PATTERN = /^`.*\.[*+].*`$/;

export function lowerClause(syntax: Syntax, node: Node): Clause {
  return { expr: lowerExpression(syntax, node), text: syntax.text(node), span: syntax.span(node) };
}

/** The expressions that a clause lists, such as the keys after GROUP BY. */
export function lowerClauses(syntax: Syntax, clause: Node): Clause[] {
  return childrenOf(clause)
    .filter(({ role }) => role === 'Expression' || role === 'Name')
    .map((child) => lowerClause(syntax, child));
}

export function lowerItem(syntax: Syntax, node: Node): Item {
  const children = childrenOf(node);
  const value = children.find(({ role }) => role !== 'Alias') as Node;
  const expr = lowerExpression(syntax, value);
  const span = value.role === 'Name' && expr.kind === 'name' && !syntax.constants ? expr.span : syntax.span(value);
  const item: Item = { expr, text: syntax.text(value), span, alias: undefined };
  if (value.end === value.start + 1 && item.text[0] === '`' && COLUMN_PATTERN.test(item.text)) {
    item.expr = { kind: 'star', pattern: syntax.name(value.start) };
  }
  for (const child of children) {
    if (child.role === 'Alias') item.alias = syntax.lastName(child);
    else if (child.role === 'Columns') item.aliases = syntax.names(child);
  }
  return item;
}

export function lowerExpression(syntax: Syntax, node: Node): Expr {
  switch (node.role) {
    case 'Name':
      return lowerName(syntax, node);
    case 'Call':
      return lowerCall(syntax, node);
    case 'Star':
      return lowerStar(syntax, node);
    case 'Query':
      return { kind: 'subquery', use: subqueryUse(syntax, node), query: syntax.query(node) };
    case 'TableArgument': {
      const query = first(node, 'Query');
      const rows = query ? syntax.query(query) : selectAllFrom(syntax, only(node, 'Table'));
      return { kind: 'subquery', use: 'value', query: rows };
    }
    case 'Lambda':
      return lowerLambda(syntax, node);
    case 'Type':
      return { kind: 'literal', value: syntax.text(node) };
    default:
      return lowerOperation(syntax, node);
  }
}

function lowerName(syntax: Syntax, node: Node): Expr {
  if (node.end > node.start + 1) return { kind: 'name', parts: syntax.path(node), span: syntax.span(node) };
  const name = syntax.name(node.start);
  if (name === '?' || VALUE_WORDS.has(syntax.word(node.start))) return { kind: 'literal' };
  if (syntax.dialect.name === 'ansi' && syntax.source.text[syntax.token(node.start).start] === '"') {
    return { kind: 'name', parts: [name], span: syntax.span(node), mayBeString: true };
  }
  return syntax.constants?.get(name) ?? { kind: 'name', parts: [name], span: syntax.span(node) };
}

function lowerToken(syntax: Syntax, index: number): Expr {
  const token = syntax.token(index);
  if (token.kind === 'variable')
    return lowerName(syntax, { role: 'Name', start: index, end: index + 1, last: undefined });
  if (token.kind === 'number') return { kind: 'literal', value: syntax.value(index) };
  const content = contentSpan(syntax.source.text, token, syntax.dialect.lexical);
  return { kind: 'literal', value: syntax.value(index), span: originOf(syntax.source, ...content) };
}

/**
 * Any other expression of any grammar. Its children and its own literals are the operands, and its other tokens are
 * operators. Which operators does not matter to lineage, so this needs to know none of the grammars' shapes.
 */
function lowerOperation(syntax: Syntax, node: Node): Expr {
  const { last } = node;
  if (last && last.item.start === node.start && last.item.end === node.end) return lowerExpression(syntax, last.item);

  const children = childrenOf(node);
  const operands: Expr[] = [];
  const operators: string[] = [];
  let next = 0;
  for (let index = node.start; index < node.end; ) {
    const child = children[next];
    if (child?.start === index) {
      if (child.role === 'Ignored') operators.push('');
      else if (child.role !== 'Type') operands.push(lowerExpression(syntax, child));
      index = child.end;
      next++;
      continue;
    }
    const { kind, word } = syntax.token(index);
    if (word === 'CASE') {
      const arms = caseArms(syntax, children, next);
      operands.push(lowerCase(syntax, arms));
      next += arms.length;
      index = (arms.at(-1) as Node).end;
    } else if (kind === 'string' || kind === 'number' || kind === 'variable') operands.push(lowerToken(syntax, index));
    else if (index > node.start && syntax.word(index - 1) === '.' && kind !== 'symbol') {
      operands.push({ kind: 'literal', value: syntax.name(index) });
    } else if (word !== '(' && word !== ')') operators.push(word);
    index++;
  }

  if (operands.length === 0) return { kind: 'literal' };
  const isBare = operators.length === 0 || (operators[0] === 'EXISTS' && operators.length === 1);
  if (operands.length === 1 && isBare) return operands[0] as Expr;
  return { kind: 'operation', operator: soleOperator(operators), operands: trimmed(operands) };
}

const KNOWN_OPERATORS = ['||', '+', '.', ':='] as const;

function soleOperator(operators: string[]): Operation['operator'] {
  // Strings side by side are joined, and a cast leaves a string what it was.
  let sole: string | undefined;
  for (const word of operators) {
    if (word === '::') continue;
    if (sole !== undefined && word !== sole) return undefined;
    sole = word;
  }
  if (sole === ',') return 'row';
  return KNOWN_OPERATORS.find((known) => known === (sole ?? '||'));
}

/** Without the room to grow that `push` leaves, which the IR would keep. */
function trimmed<T>(items: T[]): T[] {
  return items.slice();
}

/** The children from a CASE up to its END. An operator may follow in the same node: `CASE … END || x`. */
function caseArms(syntax: Syntax, children: Node[], from: number): Node[] {
  let to = from;
  while (to < children.length - 1 && syntax.word((children[to] as Node).end) !== 'END') to++;
  return children.slice(from, to + 1);
}

function lowerCase(syntax: Syntax, arms: Node[]): Case {
  const conditions: Expr[] = [];
  const results: Expr[] = [];
  for (const arm of arms) {
    const before = syntax.word(arm.start - 1);
    (before === 'THEN' || before === 'ELSE' ? results : conditions).push(lowerExpression(syntax, arm));
  }
  return { kind: 'case', conditions: trimmed(conditions), results: trimmed(results) };
}

function subqueryUse(syntax: Syntax, query: Node): Subquery['use'] {
  let before = query.start - 1;
  while (syntax.word(before) === '(') before--;
  return SUBQUERY_USES.get(syntax.word(before)) ?? 'value';
}

function lowerCall(syntax: Syntax, node: Node): Expr {
  let bracket = node.start;
  while (bracket < node.end && syntax.word(bracket) !== '(') bracket++;
  const name = bracket === node.start + 1 ? syntax.name(node.start) : syntax.path({ ...node, end: bracket }).join('.');
  const call: Call = { kind: 'call', name, args: [] };
  for (const child of childrenOf(node)) {
    switch (child.role) {
      case 'Window':
        call.over = lowerWindow(syntax, child);
        break;
      case 'Where':
        call.filter = lowerExpression(syntax, only(child, 'Expression'));
        break;
      case 'SortKey':
        call.orderBy = [...(call.orderBy ?? []), ...keysOf(syntax, child)];
        break;
      case 'Alias':
        call.argNames ??= [];
        call.argNames[call.args.length] = syntax.lastName(child);
        break;
      case 'Type':
        if (syntax.word(child.start - 1) !== 'AS') call.args.push(lowerExpression(syntax, child));
        break;
      case 'Ignored':
      case 'Column':
        break;
      default:
        call.args.push(lowerExpression(syntax, child));
    }
  }
  call.args = trimmed(call.args);
  const { args, argNames } = call;
  if (argNames) call.argNames = args.map((_, index) => argNames[index] ?? null);
  if (name === 'row') return { kind: 'operation', operator: 'row', operands: args };
  const onlyQuantifies = args.length === 1 && args[0]?.kind === 'subquery' && args[0].use !== 'value';
  return onlyQuantifies ? (args[0] as Expr) : call;
}

export function lowerWindow(syntax: Syntax, node: Node): Window {
  const lowered: Window = { keys: [] };
  for (const child of childrenOf(node)) {
    if (child.role === 'Column') lowered.base = syntax.lastName(child);
    else if (child.role === 'Expression') lowered.keys.push(lowerExpression(syntax, child));
    else if (child.role === 'SortKey') lowered.keys.push(...keysOf(syntax, child));
  }
  return lowered;
}

function keysOf(syntax: Syntax, sortKey: Node): Expr[] {
  return all(sortKey, 'Expression').map((key) => lowerExpression(syntax, key));
}

function lowerLambda(syntax: Syntax, node: Node): Expr {
  const params = syntax.names(first(node, 'Columns') ?? node);
  const parts = lowerClauses(syntax, node).map(({ expr }) => expr);
  // Only a list comprehension has more than one part.
  const body: Expr = parts.length === 1 ? (parts[0] as Expr) : { kind: 'operation', operands: parts };
  return { kind: 'lambda', params, body };
}

function lowerStar(syntax: Syntax, node: Node): Star {
  const star: Star = { kind: 'star' };
  if (syntax.word(node.start) === 'COLUMNS' && syntax.word(node.start + 1) === '(') {
    if (syntax.token(node.start + 2).kind === 'string') star.pattern = `.*(?:${syntax.name(node.start + 2)}).*`;
  } else {
    let asterisk = node.start;
    while (syntax.word(asterisk) !== '*') asterisk++;
    if (asterisk > node.start) star.qualifier = syntax.path({ start: node.start, end: asterisk });
    if (syntax.word(asterisk + 1) === 'ILIKE') {
      star.pattern = syntax.name(asterisk + 2).replace(/\W|_/g, (mark) => ({ '%': '.*', _: '.' })[mark] ?? `\\${mark}`);
    }
  }
  for (const child of childrenOf(node)) {
    if (child.role === 'Columns') star.except = syntax.names(child);
    else if (child.role === 'Item') star.replace = [...(star.replace ?? []), lowerItem(syntax, child)];
    else if (child.role === 'Action') star.rename = [...(star.rename ?? []), syntax.names(child) as [string, string]];
  }
  return star;
}
