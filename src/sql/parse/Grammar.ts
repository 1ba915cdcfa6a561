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
      moves = [];
      this.collectMoves(state.copy, state.index, terminal, ALWAYS, moves);
      state.moves[terminal.id] = moves;
    }
    return moves;
  }

  /** Follows the free edges from a state, as far as the edges that take the token, call a rule or end this one. */
  private collectMoves(copy: Copy<Role>, index: number, terminal: Terminal, binds: number, moves: Move<Role>[]): void {
    if (index === STOP) {
      addMoves(moves, copy.exit ? this.movesAt(copy.exit, terminal) : this.ending, binds);
      return;
    }
    for (const edge of copy.automaton.states[index] as Edge[]) {
      if (edge.match && hasAny(terminal, edge.match) === Boolean(edge.negated)) continue;
      if (edge.call) addMoves(moves, this.movesInto(edge.call, copy, edge, terminal), binds);
      else if (!edge.match || edge.peek) this.collectMoves(copy, edge.to, terminal, edge.binds ?? binds, moves);
      else addMove(moves, { to: stateOf(copy, edge.to), rule: undefined, precedence: 0, binds });
    }
  }

  private movesInto(name: string, copy: Copy<Role>, edge: Edge, terminal: Terminal): Move<Role>[] {
    const rule = this.rule(name);
    const inside = this.movesAt(rule.start, terminal);
    if (inside.length === 0) return inside;
    const to = stateOf(copy, edge.to);
    if (rule.role === undefined && rule.start.copy.automaton.loop === undefined && !isInside(copy, name)) {
      return this.movesAt(this.inline(name, copy, edge, to), terminal);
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

function hasAny({ labels }: Terminal, wanted: string[]): boolean {
  for (const label of wanted) if (labels.has(label)) return true;
  return false;
}

function addMoves<Role>(moves: Move<Role>[], more: Move<Role>[], binds: number): void {
  for (const move of more) addMove(moves, binds < move.binds ? { ...move, binds } : move);
}

function addMove<Role>(moves: Move<Role>[], move: Move<Role>): void {
  if (!moves.some(({ to, rule, binds }) => to === move.to && rule === move.rule && binds === move.binds))
    moves.push(move);
}
