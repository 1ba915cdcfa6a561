/**
 * Procedural expressions. They are not SQL's (`c%FOUND`, `rows(i).total`), they mention only variables, and most
 * build strings. So they are read loosely here, and only their subqueries go to the grammar.
 */

import type { Clause, Expr, Subquery } from '../../model/query';
import { wordSet } from '../../model/wordSet';
import type { Token } from '../scan/token';
import type { Body } from './Body';
import { queryOf } from './queryOf';
import { stringOf } from './stringOf';
import { closingOf, findOuter, keywordAt, startsQuery } from './tokenLists';

export const UNKNOWN: Expr = { kind: 'operation', operands: [] };
const NULL: Expr = { kind: 'literal' };

const OPERATORS = wordSet(`
  AND OR NOT XOR IS IN LIKE ILIKE RLIKE REGEXP BETWEEN ESCAPE EXISTS ANY SOME ALL DIV INTERVAL USING DISTINCT
  AT MEMBER OF TRUE FALSE`);
/** FROM and FOR stand between the arguments of TRIM and SUBSTRING. */
const CLOSERS = wordSet(') ] , WHEN THEN ELSE END FROM FOR');
const CURSOR_ATTRIBUTES = wordSet('FOUND NOTFOUND ROWCOUNT ISOPEN BULK_ROWCOUNT');
const TYPE_WORDS = wordSet('VARYING PRECISION WITH WITHOUT TIME ZONE');
const TRIMS = new Map([
  ['LEADING', 'ltrim'],
  ['TRAILING', 'rtrim'],
  ['BOTH', 'trim'],
]);
const DEEPEST = 200;

export function clauseOf(body: Body, tokens: Token[]): Clause {
  return { expr: expressionOf(body, tokens), text: body.textOf(tokens), span: body.spanOf(tokens) };
}

export function expressionOf(body: Body, tokens: Token[]): Expr {
  const [first] = tokens;
  if (!first) return NULL;
  if (startsQuery(tokens)) return subquery(body, tokens, 'value');
  // PL/pgSQL's `n := count(*) FROM t`.
  const from = findOuter(tokens, (word, index) => word === 'FROM' && tokens[index - 1]?.word !== 'DISTINCT');
  if (from > 0) return subquery(body, [{ ...keywordAt(first, 'SELECT'), end: first.start }, ...tokens], 'value');
  const reader = new ExpressionReader(body, tokens);
  return chain(reader.list().items, undefined);
}

function subquery(body: Body, tokens: Token[], use: Subquery['use']): Expr {
  const query = queryOf(body, tokens);
  return Array.isArray(query) ? UNKNOWN : { kind: 'subquery', use, query };
}

function chain(operands: Expr[], operator: '||' | '+' | 'row' | undefined): Expr {
  return operands.length === 1 && operands[0] ? operands[0] : { kind: 'operation', operator, operands };
}

class ExpressionReader {
  private at = 0;
  private depth = 0;

  constructor(
    private readonly body: Body,
    private readonly tokens: Token[],
  ) {}

  /** Expressions between commas, to the closing bracket, which is taken. */
  list(): { items: Expr[]; names: (string | null)[] } {
    const items: Expr[] = [];
    const names: (string | null)[] = [];
    while (this.at < this.tokens.length && this.word() !== ')' && this.word() !== ']') {
      const isNamed = this.word(1) === '=>' || (this.word(1) === ':=' && this.tokens[this.at]?.kind === 'word');
      names.push(isNamed ? this.body.valueOf(this.tokens[this.at] as Token).toLowerCase() : null);
      if (isNamed) this.at += 2;
      items.push(this.expression());
      if (this.word() !== ')' && this.word() !== ']') this.at++;
    }
    this.at++;
    return { items, names };
  }

  private word(ahead = 0): string | undefined {
    return this.tokens[this.at + ahead]?.word;
  }

  private expression(): Expr {
    if (++this.depth > DEEPEST) this.at = this.tokens.length;
    const pieces: Expr[] = [];
    let terms: Expr[] = [];
    let onlyAdds = true;
    const endPiece = () => {
      pieces.push(onlyAdds ? chain(terms, '+') : { kind: 'operation', operands: [...terms, NULL] });
      [terms, onlyAdds] = [[], true];
    };
    for (let token = this.tokens[this.at]; token && !CLOSERS.has(token.word); token = this.tokens[this.at]) {
      const { kind, word } = token;
      if (word === 'AS') this.at = closingOf(this.tokens, this.at);
      else if (word === '::' || word === 'COLLATE')
        terms.push({ kind: 'operation', operands: [this.cast(terms.pop())] });
      else if ((kind === 'symbol' && word !== '(' && word !== '[') || OPERATORS.has(word)) {
        this.at++;
        if (word === '||') endPiece();
        else if (word !== '+') onlyAdds = false;
      } else if (word === '[' && terms.length > 0 && this.tokens[this.at - 1]?.kind !== 'symbol') {
        terms.push(this.element(terms.pop() ?? NULL));
      } else terms.push(this.term(token));
    }
    endPiece();
    this.depth--;
    return chain(pieces, '||');
  }

  private cast(value: Expr = NULL): Expr {
    this.at = this.body.nameAt(this.tokens, this.at + 1).end;
    while (TYPE_WORDS.has(this.word() ?? '')) this.at++;
    while (this.word() === '(' || this.word() === '[') this.at = closingOf(this.tokens, this.at) + 1;
    return value;
  }

  private element(list: Expr): Expr {
    this.at++;
    const index = this.list().items;
    const fromOne = this.body.language.executesStrings && !(list.kind === 'name' && list.parts[0] === 'tg_argv');
    return this.fieldOf(list) ?? { kind: 'call', name: fromOne ? '[1]' : '[0]', args: [list, ...index] };
  }

  private fieldOf(record: Expr): Expr | undefined {
    if (this.word() !== '.' || record.kind !== 'name') return undefined;
    const { name, end } = this.body.nameAt(this.tokens, this.at + 1);
    this.at = end;
    return { ...record, parts: [...record.parts, ...name.parts] };
  }

  private term(token: Token): Expr {
    const { body, tokens } = this;
    if (token.word === '(') return this.brackets();
    if (token.word === 'CASE') return this.choice();
    if (token.word === '[' || (token.word === 'ARRAY' && this.word(1) === '[')) {
      this.at += token.word === '[' ? 1 : 2;
      return { kind: 'call', name: 'array', args: this.list().items };
    }
    if (token.word !== 'NULL' && ['word', 'quoted', 'variable'].includes(token.kind)) return this.named();
    this.at++;
    if (token.kind === 'number') return { kind: 'literal', value: body.textOf([token]) };
    if (token.kind !== 'string') return NULL;
    const text = stringOf(body.script, token);
    // An interval's unit would be taken for a variable.
    if (tokens[this.at - 2]?.word === 'INTERVAL' && /^(YEAR|MONTH|DAY|HOUR|MINUTE|SECOND)$/.test(this.word() ?? ''))
      this.at++;
    return { kind: 'literal', text };
  }

  private brackets(): Expr {
    const { tokens, at } = this;
    if (!startsQuery(tokens, at + 1)) {
      this.at++;
      const inner = chain(this.list().items, 'row');
      return this.fieldOf(inner) ?? inner;
    }
    this.at = closingOf(tokens, at) + 1;
    const use = tokens[at - 1]?.word === 'EXISTS' ? 'exists' : tokens[at - 1]?.word === 'IN' ? 'in' : 'value';
    return subquery(this.body, tokens.slice(at + 1, this.at - 1), use);
  }

  private choice(): Expr {
    const conditions: Expr[] = [];
    const results: Expr[] = [];
    while (['CASE', 'WHEN', 'THEN', 'ELSE'].includes(this.word() ?? '')) {
      const isResult = this.word() === 'THEN' || this.word() === 'ELSE';
      this.at++;
      if (this.word() !== 'WHEN') (isResult ? results : conditions).push(this.expression());
    }
    if (this.word() === 'END') this.at++;
    return { kind: 'case', conditions, results };
  }

  private named(): Expr {
    const { body, tokens } = this;
    const start = this.at;
    const { name, end } = body.nameAt(tokens, start);
    const written = tokens.slice(start, end);
    const variable: Expr = { kind: 'name', parts: body.variableOf(written).split('.'), span: body.spanOf(written) };
    this.at = end;
    if (this.word() === '%' && CURSOR_ATTRIBUTES.has(this.word(1) ?? '')) {
      this.at += 2;
      return UNKNOWN;
    }
    if (this.word() !== '(') return variable;
    if (startsQuery(tokens, end + 1)) return { kind: 'call', name: name.parts.join('.'), args: [this.brackets()] };
    this.at++;
    const trim = name.parts[0] === 'trim' ? TRIMS.get(this.word() ?? '') : undefined;
    if (trim) this.at++;
    const { items, names } = this.list();
    if (trim) return { kind: 'call', name: trim, args: items.reverse() };
    return this.fieldOf(variable) ?? this.call(name.parts.join('.'), items, names);
  }

  private call(name: string, args: Expr[], names: (string | null)[]): Expr {
    const [first = NULL, ...rest] = args;
    if (name === 'if' || name === 'iif' || name === 'iff') return { kind: 'case', conditions: [first], results: rest };
    if (/^(try_|safe_)?cast$/.test(name)) return { kind: 'operation', operands: [first] };
    // A third argument is a style, which changes the text.
    if (/^(try_)?convert$/.test(name))
      return { kind: 'operation', operands: this.body.language.batches ? rest : [first] };
    return names.some(Boolean) ? { kind: 'call', name, args, argNames: names } : { kind: 'call', name, args };
  }
}
