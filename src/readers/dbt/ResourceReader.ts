import type { Span } from '../../model/lineage';
import { type MappedText, originOf, standIn } from '../../model/mappedText';
import { because } from '../../model/messages/catalog';
import type { Step } from '../../model/program';
import type { Doubt } from '../../model/query';
import type { Finding, ReadOptions } from '../../model/reading';
import type { Interpreter } from '../../sql/jinja/Interpreter';
import { parseTemplate } from '../../sql/jinja/parseTemplate';
import { renderBranches } from '../../sql/jinja/renderBranches';
import { through } from '../../sql/jinja/renderTemplate';
import type { Node } from '../../sql/jinja/syntax';
import { textOf, type Value } from '../../sql/jinja/value';
import { readSql } from '../../sql/readSql';
import { literalCalls } from './literalCalls';
import type { DbtHost } from './render/DbtHost';
import { Effects } from './render/Effects';
import { type Filling, fillGaps } from './render/fillGaps';
import type { ColumnsGap, Gap } from './render/Gaps';
import { spaceRelations } from './render/spaceRelations';
import { at } from './settings';
import { settleSteps } from './settleSteps';

const GUESSED = 0.5;
const MOST_PASSES = 4;
/** Most hooks only grant, vacuum or set something, and are not worth parsing. */
const MOVES_DATA = /\b(insert|update|merge|delete|create|copy|unload|call|exec|execute|rename|swap|export)\b/i;

/** Renders and parses the code of one resource, and keeps what it learns on the way. */
export class ResourceReader {
  readonly findings: Finding[] = [];
  /** Set where a guess bears on the whole statement, and not on one expression. */
  doubt?: Doubt;
  dialect?: string;
  /** Whether the SQL holds anything that was guessed. */
  guessed = false;

  constructor(
    readonly host: DbtHost,
    private readonly options: ReadOptions,
  ) {}

  /** One rendering for each branch. With `block`, only the snapshot of that name is printed. */
  render(source: MappedText, block?: string): MappedText[] {
    const { renderings, findings } = this.renderUntilSettled(source.text, block);
    if (renderings.length === 0) this.skim(source);
    const { effects } = this.host;
    const inFile = (offset: number) => originOf(source, offset, offset)[0];
    const missing = effects.gaps.all.filter(({ kind }) => kind === 'macro').map(findingFor);
    for (const finding of [findings, missing, effects.findings].flat()) {
      this.findings.push({ ...finding, offset: inFile(finding.offset) });
    }
    for (const gap of effects.gaps.all) {
      if (gap.kind === 'tables') this.note({ gap, span: originOf(source, ...gap.span), isTable: true });
    }
    const distinct = new Map(renderings.map((rendering) => [effects.gaps.named(rendering.text), rendering]));
    const isWholeFile = source.pieces.length === 1 && inFile(0) === 0 && inFile(1) === 1;
    return Array.from(distinct.values(), (rendering) => (isWholeFile ? rendering : through(source, rendering)));
  }

  /** Learns the configuration and the references of code that cannot be rendered. */
  skim(source: MappedText): void {
    this.branches((interpreter) => interpreter.render(literalCalls(source.text)));
    this.guessed = true;
  }

  async parse(rendered: MappedText): Promise<Step[]> {
    const { sql, fillings } = fillGaps(spaceRelations(rendered, this.host), this.host);
    const reading = await readSql(sql, { ...this.options, rendered: true });
    this.dialect ??= reading.dialect;
    for (const finding of reading.findings) this.findings.push(finding);
    const guessed = fillings.filter(({ gap }) => gap.kind !== 'star');
    const guesses = guessed.map((filling) => ({ span: filling.span, doubt: this.note(filling) }));
    const columns = new Map(fillings.flatMap(({ word, gap }) => (word ? [[word, gap as ColumnsGap]] : [])));
    const ephemeral = (name: string) => this.host.tableFor(name);
    settleSteps(reading.steps, { sql: sql.text, guesses, columns, ephemeral });
    return reading.steps;
  }

  /** Reads hooks, each a string or a dict with `sql`, and whatever has been given to `run_query`. */
  async hooks(hooks: Value[], span: Span): Promise<Step[]> {
    const { queries, gaps } = this.host.effects;
    const opened = gaps.all.length;
    const texts = hooks.flatMap((hook) => {
      const { renderings, findings } = this.branches(() => textOf(this.host.expand(at(hook, 'sql') ?? hook)), true);
      const matters = renderings.length === 0 || renderings.some((text) => MOVES_DATA.test(text));
      if (matters) for (const finding of findings) this.findings.push({ ...finding, offset: span[0] });
      return renderings;
    });
    for (const gap of gaps.all.slice(opened))
      if (gap.kind === 'macro') this.findings.push(findingFor({ ...gap, span }));
    const steps: Step[][] = [];
    for (const text of new Set([...queries, ...texts])) {
      if (MOVES_DATA.test(text)) steps.push(await this.parse(standIn(gaps.named(text), span)));
    }
    queries.clear();
    return steps.flat().filter(({ kind }) => kind !== 'show');
  }

  /** Forgets what was read, so that other SQL can be read in its place. */
  forget(): void {
    this.findings.length = 0;
    this.doubt = undefined;
    this.guessed = false;
  }

  /** A pass may show what had better been assumed from the start. */
  private renderUntilSettled(text: string, block: string | undefined) {
    const { host } = this;
    let template: Node[] | undefined;
    for (let passes = 1; ; passes++) {
      const assumed = host.assumptions.size;
      host.effects = new Effects();
      const outcome = this.branches((interpreter) => {
        template ??= parseTemplate(text).filter((node) => !block || belongsTo(node, block));
        return interpreter.render(template);
      });
      if (!outcome.renderings.some((sql) => /\bselect\b/i.test(sql.text)))
        host.assumptions.switchOn(host.effects.switchedOff);
      if (passes === MOST_PASSES || host.assumptions.size === assumed) return outcome;
    }
  }

  private branches<T>(render: (interpreter: Interpreter) => T, isHook = false) {
    return renderBranches(this.host, (interpreter) => {
      this.host.begin(interpreter, isHook);
      return render(interpreter);
    });
  }

  private note({ gap, span, cutsPath, isTable }: Filling): Doubt {
    const params = { name: gap.kind === 'columns' ? `${gap.name}.*` : gap.name };
    const reason = because(gap.kind === 'macro' ? 'dbt-macro-guessed' : 'dbt-value-guessed', params);
    const doubt = { confidence: GUESSED, reason };
    if (cutsPath) this.findings.push({ code: 'dbt-unknown-tables', params, offset: span[0] });
    else if (gap.kind !== 'macro') this.findings.push({ code: 'dbt-needs-warehouse', params, offset: span[0] });
    if (isTable) this.doubt ??= doubt;
    this.guessed = true;
    return doubt;
  }
}

function findingFor({ name, span }: Gap & { span: Span }): Finding {
  return { code: 'dbt-unknown-macro', params: { name }, offset: span[0] };
}

function belongsTo(node: Node, block: string): boolean {
  return node.kind === 'block' ? node.name === block : node.kind === 'set' || node.kind === 'macro';
}
