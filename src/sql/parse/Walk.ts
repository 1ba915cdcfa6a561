import type { Grammar, Move, Rule, State } from './Grammar';
import type { Link, TreeNode } from './tree';
import type { Terminal } from './Vocabulary';

/** Real statements take about three steps a token, and a syntax error a few times that. */
const STEPS_PER_TOKEN = 1_000;
const STEPS_TO_START = 200_000;
/** About 500 nested subqueries. Lowering and resolving recurse that deep. */
const MAX_DEPTH = 2_000;

export type WalkResult<Role> = { tree: TreeNode<Role> } | { stuckAt: number; tooComplex: boolean };
type Children<Role> = Link<TreeNode<Role>> | undefined;

/** One rule, tried from one token. */
interface Attempt<Role> {
  rule: Rule<Role>;
  precedence: number;
  start: number;
  depth: number;
  caller: Attempt<Role> | undefined;
  /** Where the caller goes on, and the children that it had. */
  resume: State<Role> | undefined;
  siblings: Children<Role>;
  /** The ways in which it has ended, best first. A later caller takes these and does not parse again. */
  matches: TreeNode<Role>[] | undefined;
  earliestEnd: number;
  nextAtToken: Attempt<Role> | undefined;
}

/** A place to come back to, where more than one move was open. */
interface Choice<Role> {
  attempt: Attempt<Role>;
  state: State<Role>;
  position: number;
  children: Children<Role>;
  moveIndex: number;
  matchIndex: number;
  /** The choice below it on the stack, or once it has been popped, the last one popped at the same token. */
  next: Choice<Role> | undefined;
}

/**
 * One parse: a depth-first search of the grammar in its order of preference, so the first full match is the one that
 * ANTLR would pick. It keeps its own stack, so no statement is too long for it, and it never repeats a rule at a
 * token or a choice that failed, so going back stays cheap.
 */
export class Walk<Role> {
  private attempt: Attempt<Role>;
  private state: State<Role>;
  private position = 0;
  private children: Children<Role> = undefined;
  private choices: Choice<Role> | undefined = undefined;
  private tree: TreeNode<Role> | undefined = undefined;
  private stepsLeft = STEPS_TO_START;
  // These three go by token, and reach as far as the walk has.
  private readonly terminals: Terminal[] = [];
  private readonly attempts: (Attempt<Role> | undefined)[] = [];
  private readonly failures: (Choice<Role> | undefined)[] = [];

  constructor(
    private readonly grammar: Grammar<Role>,
    root: Rule<Role>,
    private readonly terminalAt: (position: number) => Terminal,
  ) {
    this.state = root.start;
    this.reachNextToken();
    this.attempt = this.newAttempt(root, 0, undefined, undefined);
  }

  run(): WalkResult<Role> {
    while (!this.tree) {
      const moves = this.openMoves();
      const isNew = moves.length === 1 || (moves.length > 1 && !this.hasFailedHere());
      let moved = isNew && this.take(moves, 0, 0);
      while (!moved && this.choices) moved = this.goBack(this.choices);
      if (!moved || --this.stepsLeft < 0 || this.attempt.depth > MAX_DEPTH) {
        return { stuckAt: this.terminals.length - 1, tooComplex: moved };
      }
    }
    return { tree: this.tree };
  }

  private openMoves(): Move<Role>[] {
    return this.grammar.movesAt(this.state, this.terminals[this.position] as Terminal);
  }

  private take(moves: Move<Role>[], moveIndex: number, matchIndex: number): boolean {
    if (matchIndex === 0 && moveIndex + 1 < moves.length) this.remember(moveIndex + 1, 0);
    const move = moves[moveIndex] as Move<Role>;
    if (move.binds < this.attempt.precedence) return false;
    if (!move.to) return this.leave();
    if (!move.rule) {
      this.state = move.to;
      if (++this.position === this.terminals.length) this.reachNextToken();
      return true;
    }

    const earlier = this.earlierAttempt(move.rule, move.precedence);
    if (!earlier) {
      this.attempt = this.newAttempt(move.rule, move.precedence, this.attempt, move.to);
      this.state = move.rule.start;
      this.children = undefined;
      return true;
    }
    const match = earlier.matches?.[matchIndex];
    if (!match) return false;
    if (earlier.matches?.length !== matchIndex + 1) this.remember(moveIndex, matchIndex + 1);
    this.children = { item: match, previous: this.children };
    this.position = match.end;
    this.state = move.to;
    return true;
  }

  private leave(): boolean {
    const { attempt, position } = this;
    if (position < attempt.earliestEnd) attempt.earliestEnd = position;
    else if (attempt.matches?.some((match) => match.end === position)) return false;

    const match = { role: attempt.rule.role, start: attempt.start, end: position, last: this.children };
    if (attempt.matches) attempt.matches.push(match);
    else attempt.matches = [match];
    if (attempt.caller && attempt.resume) {
      this.attempt = attempt.caller;
      this.state = attempt.resume;
      this.children = { item: match, previous: attempt.siblings };
    } else {
      this.tree = match;
    }
    return true;
  }

  private remember(moveIndex: number, matchIndex: number): void {
    const { attempt, state, position, children } = this;
    this.choices = { attempt, state, position, children, moveIndex, matchIndex, next: this.choices };
  }

  private goBack(choice: Choice<Role>): boolean {
    this.choices = choice.next;
    this.attempt = choice.attempt;
    this.state = choice.state;
    this.position = choice.position;
    this.children = choice.children;
    this.stepsLeft--;
    if (choice.moveIndex === 1 && choice.matchIndex === 0) {
      choice.next = this.failures[choice.position];
      this.failures[choice.position] = choice;
    }
    return this.take(this.openMoves(), choice.moveIndex, choice.matchIndex);
  }

  private hasFailedHere(): boolean {
    for (let failure = this.failures[this.position]; failure; failure = failure.next) {
      if (failure.state === this.state && failure.attempt === this.attempt) return true;
      this.stepsLeft--;
    }
    return false;
  }

  /**
   * Being back at an attempt's first token means that the search has backed out of it, so its matches are complete.
   * The exception is one that matched nothing at all.
   */
  private earlierAttempt(rule: Rule<Role>, precedence: number): Attempt<Role> | undefined {
    let attempt = this.attempts[this.position];
    while (attempt && (attempt.rule !== rule || attempt.precedence !== precedence)) attempt = attempt.nextAtToken;
    return attempt?.earliestEnd === this.position ? undefined : attempt;
  }

  private newAttempt(rule: Rule<Role>, precedence: number, caller?: Attempt<Role>, resume?: State<Role>) {
    const attempt: Attempt<Role> = {
      rule,
      precedence,
      start: this.position,
      depth: caller ? caller.depth + 1 : 0,
      caller,
      resume,
      siblings: this.children,
      matches: undefined,
      earliestEnd: 0x3fffffff,
      nextAtToken: this.attempts[this.position],
    };
    this.attempts[this.position] = attempt;
    return attempt;
  }

  private reachNextToken(): void {
    this.terminals.push(this.terminalAt(this.position));
    this.attempts.push(undefined);
    this.failures.push(undefined);
    this.stepsLeft += STEPS_PER_TOKEN;
  }
}
