/**
 * The notation in which dialects add to a grammar. It is ANTLR's, more or less:
 *
 *     Rule: …;          defines a rule, or replaces it
 *     rule += …;        adds alternatives after the rule's own, and `^=` before them
 *     SELECT '(' <name> a keyword, a symbol, a class of tokens
 *     ( | ) ? * + *?    grouping, choice and repetition; `*?` repeats as little as it can
 *     ~(A | B)          any one token but those, and never a bracket; `.` is any such token
 *     &(A | B) !(A | B) the next token is, or is not, one of those
 *     Role=element      gives the element a node of its own in the tree
 *
 * In a left-recursive rule, an added alternative that starts with the rule's own name is a new operator.
 */
import { type Automaton, type Edge, START, STOP } from '../grammars/automaton';

export interface RuleText {
  name: string;
  mode: ':' | '+=' | '^=';
  body: string;
}

const COMMENT = /^\s*\/\/.*$/gm;
const DEFINITION = /(\w+)\s*(:|\+=|\^=)((?:'[^']+'|[^;'])*);/g;
const ELEMENT = /'[^']+'|<[a-z]+>|\w+=?|\*\?|\S/g;
const KEYWORD = /^[A-Z][A-Z\d_]*$/;
/** What a wildcard never takes, so that it cannot run past its own brackets or its statement. */
const BARRIERS = ['(', ')', ';', '<end>', '<unclosed>'];
const SUFFIXES = ['?', '*', '+', '*?'];
const TIGHTEST = 1000;

export function splitRules(text: string): RuleText[] {
  return Array.from(text.replace(COMMENT, '').matchAll(DEFINITION), ([, name, mode, body]) => {
    return { name, mode, body } as RuleText;
  });
}

export function wordsIn({ body }: RuleText): string[] {
  return (body.match(/'[^']+'|\b[A-Z][A-Z\d_]*\b/g) ?? []).map(labelOf);
}

/** `define` takes a captured element's own rule, and gives the name by which to call it. */
export function compileRule(
  rule: RuleText,
  earlier: Automaton | undefined,
  define: (role: string, automaton: Automaton) => string,
): Automaton {
  const elements: string[] = rule.body.match(ELEMENT) ?? [];
  if (rule.mode !== ':' && !earlier) throw new Error(`There is no rule ${rule.name} to add to`);
  const automaton =
    rule.mode === ':' || !earlier
      ? emptyAutomaton()
      : { ...earlier, states: earlier.states.map((edges) => [...edges]) };
  new RuleCompiler(elements.reverse(), automaton, define).addAlternatives(rule);
  return automaton;
}

function emptyAutomaton(): Automaton {
  return { states: [[], []] };
}

function labelOf(element: string): string {
  return element.startsWith("'") ? element.slice(1, -1) : element;
}

/** Each method that takes `from` adds edges that leave that state, and returns the state that they reach. */
class RuleCompiler {
  constructor(
    /** Reversed, so that the next one is popped. */
    private readonly elements: string[],
    private readonly automaton: Automaton,
    private readonly define: (role: string, automaton: Automaton) => string,
  ) {}

  addAlternatives({ name, mode }: RuleText): void {
    const { states, loop } = this.automaton;
    let added = 0;
    do {
      const isOperator = loop !== undefined && this.take(name);
      const entry = this.newState();
      const end = this.sequence(entry, loop === undefined ? undefined : name);
      this.link(end, { to: loop ?? STOP });
      if (isOperator) states[loop]?.unshift({ to: entry });
      else if (mode === '^=') states[START]?.splice(added++, 0, { to: entry });
      else this.link(START, { to: entry });
    } while (this.take('|'));
    if (this.elements.length > 0) throw new Error(`Unexpected ${this.elements.at(-1)} in the rule ${name}`);
  }

  private choice(from: number): number {
    const end = this.newState();
    do this.link(this.sequence(this.step(from, {})), { to: end });
    while (this.take('|'));
    return end;
  }

  private sequence(from: number, recursiveRule?: string): number {
    let state = from;
    while (!this.atSequenceEnd(1)) {
      // As an operator's last operand the rule takes no operators, or `a + b + c` could be read in two ways.
      const isLastOperand = recursiveRule && this.atSequenceEnd(2) && this.take(recursiveRule);
      state = isLastOperand ? this.step(state, { call: recursiveRule, precedence: TIGHTEST }) : this.repeated(state);
    }
    return state;
  }

  private atSequenceEnd(distance: number): boolean {
    const element = this.elements.at(-distance);
    return element === undefined || element === '|' || element === ')';
  }

  private repeated(from: number): number {
    const entry = this.newState();
    const exit = this.element(entry);
    if (!SUFFIXES.includes(this.elements.at(-1) ?? '')) {
      this.automaton.states[from]?.push(...(this.automaton.states[entry] ?? []));
      return exit;
    }
    const suffix = this.elements.pop();
    const end = this.newState();
    const either = suffix === '*?' ? [end, entry] : [entry, end];
    for (const to of suffix === '+' ? [entry] : either) this.link(from, { to });
    for (const to of suffix === '?' ? [end] : either) this.link(exit, { to });
    return end;
  }

  private element(from: number): number {
    const element = this.elements.pop() ?? '';
    if (element === '(') {
      const end = this.choice(from);
      if (!this.take(')')) throw new Error('A bracket is not closed in a rule');
      return end;
    }
    if (element === '.') return this.step(from, { match: BARRIERS, negated: true });
    if (element === '~') return this.step(from, { match: [...BARRIERS, ...this.labels()], negated: true });
    if (element === '&' || element === '!') {
      return this.step(from, { match: this.labels(), peek: true, negated: element === '!' });
    }
    if (/^\w+=$/.test(element)) return this.step(from, { call: this.define(element.slice(0, -1), this.captured()) });
    const isToken = KEYWORD.test(element) || /^['<]/.test(element);
    return this.step(from, isToken ? { match: [labelOf(element)] } : { call: element });
  }

  private captured(): Automaton {
    const inner = new RuleCompiler(this.elements, emptyAutomaton(), this.define);
    inner.link(inner.element(START), { to: STOP });
    return inner.automaton;
  }

  private labels(): string[] {
    if (!this.take('(')) return [labelOf(this.elements.pop() ?? '')];
    const labels: string[] = [];
    do labels.push(labelOf(this.elements.pop() ?? ''));
    while (this.take('|'));
    this.take(')');
    return labels;
  }

  private take(element: string): boolean {
    return this.elements.at(-1) === element && this.elements.pop() !== undefined;
  }

  private newState(): number {
    return this.automaton.states.push([]) - 1;
  }

  private link(from: number, edge: Edge): void {
    this.automaton.states[from]?.push(edge);
  }

  private step(from: number, edge: Omit<Edge, 'to'>): number {
    const to = this.newState();
    this.link(from, { ...edge, to });
    return to;
  }
}
