import type { Span } from '../../model/lineage';
import { type MappedText, originOf } from '../../model/mappedText';
import type { Clause, Expr } from '../../model/query';
import type { Lexical } from '../../sql/scan/lexical';
import { scanAll } from '../../sql/scan/Scanner';
import type { Token } from '../../sql/scan/token';
import { tokenValue } from '../../sql/scan/tokenValue';
import { operation } from './clauses';

/** Parentheses deeper than this are read as if they were not there, which loses no field. */
const DEEPEST_GROUP = 200;

export interface FormulaLanguage {
  lexical: Lexical;
  /** How it chooses without a function: `If a Then b Else c`, or `a ? b : c`. */
  conditional?: 'keywords' | 'ternary';
  /** What a dotted name, in lower case, stands for. One that is no field, such as a keyword, stands for nothing. */
  name(parts: string[], span: Span, quoted: boolean): Expr | undefined;
  /** For calls that mean something to the tool. */
  call?(parts: string[], args: Expr[], span: Span): Expr | undefined;
}

/**
 * Reads the expression language of an ETL tool. Lineage only needs to know which fields an expression uses, and which
 * of them merely choose, so operators are not told apart and no text is refused.
 */
export function parseFormula(source: MappedText, language: FormulaLanguage): Clause {
  const reader = new FormulaReader(source, language);
  const parts = reader.list(0);
  while (!reader.done) for (const part of reader.list(0)) parts.push(part);
  const expr = parts.length === 1 && parts[0] ? parts[0] : operation(parts);
  return { expr, text: source.text.trim(), span: originOf(source, 0, source.text.length) };
}

class FormulaReader {
  private readonly tokens: Token[];
  private at = 0;

  constructor(
    private readonly source: MappedText,
    private readonly language: FormulaLanguage,
  ) {
    this.tokens = scanAll(source.text, language.lexical);
  }

  get done(): boolean {
    return this.at >= this.tokens.length;
  }

  /** Arguments, up to and past the closing parenthesis. */
  list(depth: number): Expr[] {
    const items: Expr[] = [];
    while (!this.done && !this.take(')') && !this.take(']')) {
      items.push(this.sequence(depth));
      if (!this.take(',')) this.take(';');
    }
    return items;
  }

  private sequence(depth: number): Expr {
    const { conditional } = this.language;
    const conditions: Expr[] = [];
    const results: Expr[] = [];
    let into = results;
    let armStart = 0;
    let terms = 0;
    for (let token = this.tokens[this.at]; token && !/^[,;)\]]$/.test(token.word); token = this.tokens[this.at]) {
      terms++;
      this.at++;
      const written = this.source.text.slice(token.start, token.end);
      if (conditional === 'keywords' && /^(IF|THEN|ELSE)$/.test(token.word) && !this.sees('.')) {
        into = token.word === 'IF' ? conditions : results;
      } else if (conditional === 'ternary' && written === '?') {
        for (const test of results.splice(armStart)) conditions.push(test);
      } else {
        if (written[0] === ':') armStart = results.length;
        const term = this.term(token, depth);
        if (term) into.push(term);
      }
    }
    if (conditions.length > 0) return { kind: 'case', conditions, results };
    return terms === 1 ? (results[0] ?? { kind: 'literal' }) : operation(results);
  }

  private term(token: Token, depth: number): Expr | undefined {
    const canNest = depth < DEEPEST_GROUP;
    if ((token.word === '(' || token.word === '[') && canNest) {
      const items = this.list(depth + 1);
      return items.length === 1 ? items[0] : operation(items);
    }
    if (token.kind !== 'word' && token.kind !== 'quoted' && token.kind !== 'variable') return undefined;

    const parts = [this.nameOf(token)];
    let last = token;
    for (let next = this.tokens[this.at + 1]; this.sees('.') && next; next = this.tokens[this.at + 1]) {
      if (next.kind !== 'word') break;
      parts.push(this.nameOf(next));
      last = next;
      this.at += 2;
    }
    const span = originOf(this.source, token.start, last.end);
    if (!canNest || !this.take('(')) return this.language.name(parts, span, token.kind === 'quoted');
    const args = this.list(depth + 1);
    return this.language.call?.(parts, args, span) ?? this.call(parts, args, span);
  }

  private call(parts: string[], args: Expr[], span: Span): Expr {
    const name = parts.at(-1) ?? '';
    if (name === 'iif' || name === 'if') return { kind: 'case', conditions: args.slice(0, 1), results: args.slice(1) };
    if (name === 'decode') {
      const tests = (_: Expr, index: number) => index === 0 || (index % 2 === 1 && index < args.length - 1);
      return { kind: 'case', conditions: args.filter(tests), results: args.filter((arg, i) => !tests(arg, i)) };
    }
    // `title.trim()` is a call on a field.
    const receiver = parts.length > 1 ? this.language.name(parts.slice(0, -1), span, false) : undefined;
    return operation(receiver ? [receiver, ...args] : args);
  }

  /** The scanner takes the colon of `a :b` and `:LKP.rates` for a bind variable's. */
  private nameOf(token: Token): string {
    return tokenValue(this.source.text, token, this.language.lexical).replace(/^:/, '').toLowerCase();
  }

  private sees(symbol: string): boolean {
    return this.tokens[this.at]?.word === symbol;
  }

  private take(symbol: string): boolean {
    const seen = this.sees(symbol);
    if (seen) this.at++;
    return seen;
  }
}
