import { type Automaton, type Edge, START, STOP } from '../grammars/automaton';
import type { Terminal } from './Vocabulary';

export interface RuleSource<Role> {
  automatonOf(name: string): Automaton;
  /** A rule with a role leaves a node in the tree. */
  roleOf(name: string): Role | undefined;
}

export interface Rule<Role> {
  role: Role | undefined;
  start: State<Role>;
}

/** A rule's states, either as a rule of its own or copied into the place of one call. */
interface Copy<Role> {
  name: string;
  automaton: Automaton;
  states: State<Role>[];
  /** Where an inlined copy goes on when it ends. */
  exit: State<Role> | undefined;
  /** The start of the copy that stands for each inlined call. */
  calls: Map<Edge, State<Role>> | undefined;
}

export interface State<Role> {
  copy: Copy<Role>;
  index: number;
  /** By terminal id, filled as the terminals are met. */
  moves: (Move<Role>[] | undefined)[];
}

/** Takes a token if it has only `to`, enters `rule` if it has that too, and ends the rule if it has neither. */
export interface Move<Role> {
  to: State<Role> | undefined;
  rule: Rule<Role> | undefined;
  precedence: number;
  binds: number;
}

const ALWAYS = 1_000_000;

/**
 * Answers "what can happen in this state, given this token?", and remembers the answer. Nothing is worked out before
 * it is asked, so a grammar costs nothing to load, and one token of lookahead is far cheaper to warm up than ANTLR's
 * prediction automata.
 *
 * Rules without a role are inlined. That turns a descent through a dozen levels of precedence into a single move.
 */
export class Grammar<Role> {
  private readonly rules = new Map<string, Rule<Role>>();
  private readonly ending: Move<Role>[] = [{ to: undefined, rule: undefined, precedence: 0, binds: ALWAYS }];

  constructor(private readonly source: RuleSource<Role>) {}

  rule(name: string): Rule<Role> {
    let rule = this.rules.get(name);
    if (!rule) {
      rule = { role: this.source.roleOf(name), start: this.startOfCopy(name) };
      this.rules.set(name, rule);
    }
    return rule;
  }

  /** In the grammar's order of preference. */
  movesAt(state: State<Role>, terminal: Terminal): Move<Role>[] {
    let moves = state.moves[terminal.id];
    if (!moves) {
      moves = this.findMoves(state, terminal);
      state.moves[terminal.id] = moves;
    }
    return moves;
  }

  private findMoves({ copy, index }: State<Role>, terminal: Terminal): Move<Role>[] {
    if (index === STOP) return copy.exit ? this.movesAt(copy.exit, terminal) : this.ending;
    const moves: Move<Role>[] = [];
    for (const edge of copy.automaton.states[index] as Edge[]) {
      for (const move of this.movesAlong(copy, edge, terminal)) if (!moves.includes(move)) moves.push(move);
    }
    return moves;
  }

  private movesAlong(copy: Copy<Role>, edge: Edge, terminal: Terminal): Move<Role>[] {
    const { match, call, binds } = edge;
    if (match && terminal.labels.some((label) => match.includes(label)) === Boolean(edge.negated)) return [];
    const to = stateOf(copy, edge.to);
    if (match && !edge.peek) return [{ to, rule: undefined, precedence: 0, binds: ALWAYS }];
    if (binds !== undefined) return this.movesAt(to, terminal).map((move) => ({ ...move, binds }));
    if (call === undefined) return this.movesAt(to, terminal);

    const rule = this.rule(call);
    if (this.movesAt(rule.start, terminal).length === 0) return [];
    if (rule.role === undefined && rule.start.copy.automaton.loop === undefined && !isInside(copy, call)) {
      return this.movesAt(this.inline(call, copy, edge, to), terminal);
    }
    return [{ to, rule, precedence: edge.precedence ?? 0, binds: ALWAYS }];
  }

  private inline(name: string, copy: Copy<Role>, edge: Edge, exit: State<Role>): State<Role> {
    copy.calls ??= new Map();
    let start = copy.calls.get(edge);
    if (!start) {
      start = this.startOfCopy(name, exit);
      copy.calls.set(edge, start);
    }
    return start;
  }

  private startOfCopy(name: string, exit?: State<Role>): State<Role> {
    return stateOf({ name, automaton: this.source.automatonOf(name), states: [], exit, calls: undefined }, START);
  }
}

function stateOf<Role>(copy: Copy<Role>, index: number): State<Role> {
  copy.states[index] ??= { copy, index, moves: [] };
  return copy.states[index];
}

/** A rule that calls itself cannot be inlined into itself. */
function isInside<Role>(copy: Copy<Role>, name: string): boolean {
  return copy.name === name || (copy.exit !== undefined && isInside(copy.exit.copy, name));
}
