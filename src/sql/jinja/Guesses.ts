/** The most renderings of one template. */
const MOST_ROUNDS = 12;

/**
 * Answers the tests that a template makes on unknown values. Within a rendering a question always gets the same
 * answer, so that the SQL stays whole. Further renderings answer otherwise, until every branch has been seen.
 */
export class Guesses {
  private answers = new Map<string, boolean>();
  private readonly seen = new Set<object>();
  private readonly missed = new Map<object, { question: string; answers: Map<string, boolean> }>();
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
    this.missed.set(branch, { question, answers: new Map(this.answers).set(question, !this.answers.get(question)) });
  }

  /** Whether some branch is still unseen. */
  get unfinished(): boolean {
    for (const branch of this.missed.keys()) if (this.seen.has(branch)) this.missed.delete(branch);
    return this.missed.size > 0;
  }

  /** Prepares another rendering, if one would show a branch that none has shown. */
  advance(): boolean {
    const [first, ...others] = this.unfinished && this.rounds++ < MOST_ROUNDS ? this.missed : [];
    if (!first) return false;
    this.missed.delete(first[0]);
    this.answers = first[1].answers;
    this.asked.length = 0;
    // Branches further on can often be seen in the same rendering.
    for (const [, { question, answers }] of others) {
      if (!this.answers.has(question)) this.answers.set(question, answers.get(question) === true);
    }
    return true;
  }
}
