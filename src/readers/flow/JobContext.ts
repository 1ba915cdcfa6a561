import type { Span } from '../../model/lineage';
import { type MappedText, replaceMapped, verbatim } from '../../model/mappedText';
import { because, type ProblemCode } from '../../model/messages/catalog';
import type { Step } from '../../model/program';
import type { Doubt } from '../../model/query';
import type { Finding, Reading, ReadOptions } from '../../model/reading';
import { BLANK, namesSecret } from '../../model/secrets';

/** Values that name other variables can double at each turn. */
const LONGEST_VALUE = 100_000;

/** What reading one ETL file needs throughout: the variables in force, and a place for problems. */
export class JobContext {
  private readonly values: Map<string, string>;
  /** The variables whose values come from the project's files, and not from the user. */
  private readonly settled: Set<string>;

  /** In `syntax`, the group `fallback` is a default, and the first group that matched is the variable's name. */
  constructor(
    readonly options: ReadOptions,
    private readonly syntax: RegExp,
    private readonly notes = { findings: [] as Finding[], placeholders: new Set<string>() },
  ) {
    this.values = new Map(Object.entries(options.variables));
    this.settled = new Set(options.passed);
  }

  get variables(): Record<string, string> {
    return Object.fromEntries(this.values);
  }

  /** What a file that this one runs is given. The user's values reach it by themselves. */
  get passedOn(): Record<string, string> {
    return Object.fromEntries([...this.values].filter(([name]) => this.settled.has(name)));
  }

  /** A context for one part of the file. A parameter's declared value serves unless a caller gave another. */
  withDefaults(defaults: Iterable<[name: string, value: string]>): JobContext {
    const options = { ...this.options, variables: this.variables, passed: [...this.settled] };
    const inner = new JobContext(options, this.syntax, this.notes);
    for (const [name, value] of defaults) if (value !== '' && !inner.settled.has(name)) inner.set(name, value);
    return inner;
  }

  /** A context for a second look at another file, whose problems are reported there. */
  apart(passed: Record<string, string>): JobContext {
    const users = Object.fromEntries([...this.values].filter(([name]) => !this.settled.has(name)));
    const options = { ...this.options, variables: { ...users, ...passed }, passed: Object.keys(passed) };
    return new JobContext(options, this.syntax);
  }

  set(name: string, value: string): void {
    const filled = this.fillKnown(verbatim(value)).text;
    if (filled.length > LONGEST_VALUE) return;
    this.values.set(name, filled);
    this.settled.add(name);
  }

  /** Puts in each variable's value. One without a value becomes `${name}`, however the tool spells it. */
  fill(source: MappedText): MappedText {
    return this.substitute(source, this.notes.placeholders);
  }

  /** Like `fill`, for text that may not matter to lineage: a `${password}` is not listed as wanting a value. */
  fillKnown(source: MappedText): MappedText {
    return this.substitute(source, new Set());
  }

  text(written: string): string {
    return this.fill(verbatim(written)).text.trim();
  }

  report(code: ProblemCode, [offset]: Span, params?: Record<string, string>): void {
    this.notes.findings.push({ code, offset, ...(params && { params }) });
  }

  /** Reports a step that the reader does not know, and gives the doubt for whatever is taken to pass through it. */
  unknownStep(name: string, type: string, span: Span): Doubt {
    this.report('unknown-step', span, { name, type });
    return { confidence: 0.6, reason: because('through-unknown-step', { name, type }) };
  }

  /** Takes over the problems of something embedded. */
  absorb({ findings, placeholders = [] }: Pick<Reading, 'findings' | 'placeholders'>): void {
    for (const finding of findings) this.notes.findings.push(finding);
    for (const name of placeholders) this.notes.placeholders.add(name);
  }

  reading(steps: Step[]): Reading {
    // A mapping that several sessions run is read once for each.
    const findings = new Map(this.notes.findings.map((finding) => [JSON.stringify(finding), finding]));
    return { steps, findings: [...findings.values()], placeholders: [...this.notes.placeholders] };
  }

  private substitute(source: MappedText, unresolved: Set<string>): MappedText {
    return replaceMapped(source, this.syntax, (match) => {
      const name = match.slice(1).find(Boolean) ?? '';
      const value = this.values.get(name) ?? match.groups?.fallback;
      if (value === undefined) unresolved.add(name);
      else if (namesSecret(name) && source.text[match.index - 1] === "'") return BLANK;
      return value ?? `\${${name}}`;
    });
  }
}
