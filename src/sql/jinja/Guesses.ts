/** The most renderings of one template. */
const MOST_ROUNDS = 12;

/**
 * Answers the tests that a template makes on unknown values. Within a rendering a question always gets the same
 * answer, so that the SQL stays whole. Further renderings answer otherwise, until every branch has been seen.
 */
export class Guesses {
  private answers = new Map<string, boolean>();
  private readonly seen = new Set<object>();
  private readonly missed = new Map<object, Map<string, boolean>>();
  private readonly turned = new Map<object, Set<string>>();
  private rounds = 1;
  /** The questions of this rendering, in order and with repeats. */
  readonly asked: string[] = [];

  /** A new question is answered with yes. */
  answer(question: string): boolean {
    this.asked.push(question);
    if (!this.answers.has(question)) this.answers.set(question, true);
    return this.answers.get(question) === true;
  }

  /** How many questions this rendering has answers for. */
  get size(): number {
    return this.answers.size;
  }

  enter(branch: object): void {
    this.seen.add(branch);
  }

  /** Notes a branch that the answer to `question` ruled out. */
  miss(branch: object, question: string): void {
    if (this.seen.has(branch) || this.missed.has(branch)) return;
    // A branch may be out of reach whatever the answer, so each question is turned for it only once.
    const turned = this.turned.get(branch) ?? new Set();
    if (turned.has(question)) return;
    this.turned.set(branch, turned.add(question));
    this.missed.set(branch, new Map(this.answers).set(question, !this.answers.get(question)));
  }

  /** Whether some branch is still unseen. */
  get unfinished(): boolean {
    return Array.from(this.missed.keys()).some((branch) => !this.seen.has(branch));
  }

  /** Prepares another rendering, if one would show a branch that none has shown. */
  advance(): boolean {
    if (this.rounds++ >= MOST_ROUNDS) return false;
    for (const [branch, answers] of this.missed) {
      if (this.seen.has(branch)) continue;
      this.missed.delete(branch);
      this.answers = answers;
      this.asked.length = 0;
      return true;
    }
    return false;
  }
}
