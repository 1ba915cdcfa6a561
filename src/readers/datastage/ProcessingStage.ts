import type { Span } from '../../model/lineage';
import { type MappedText, sliceMapped } from '../../model/mappedText';
import type { Clause, Doubt, Expr, Item, Select } from '../../model/query';
import { aggregated, as, constant, field, matching, nameOf, star } from '../flow/clauses';
import type { Flow, Input, Stream } from '../flow/Flow';
import { LocalVariables } from '../flow/LocalVariables';
import { parseFormula } from '../flow/parseFormula';
import type { DsRecord } from './DsRecord';
import { Settings } from './Settings';
import type { Link, Stage } from './stagesOf';
import { isStorage } from './storageStages';

const COLLECTS = /Funnel|Collector/i;
const JOINS_ON_KEYS = /^Px(?:Join|Merge|ChangeCapture|ChangeApply|Difference|Compare)$/;
const GROUPS = /Aggregator|RemDup/i;
/** Their columns' derivations say all that they do. */
const PLAIN =
  /Transformer|Copy|Lookup|Sort|Filter|Switch|Modify|Generator|Peek|Head|Tail|Sample|Pivot|Partitioner|IPC|InterProcess|Checksum|SCD/i;
const REJECT_LINK = '3';

/** A stage between links. Each column of a link that leaves it has a derivation, such as `Trim(orders.NAME)`. */
export class ProcessingStage {
  private readonly settings: Settings;
  /** Each goes by its link's name. */
  private readonly sides: (Input & { alias: string })[];
  private readonly variables = new LocalVariables();
  private readonly variableNames: Set<string>;
  private readonly doubt?: Doubt;

  constructor(
    private readonly stage: Stage,
    inputs: [Link, Stream][],
    private readonly flow: Flow,
  ) {
    const { record, type, span } = stage;
    this.settings = new Settings([record]);
    this.sides = inputs.map(([{ name }, stream]) => ({ stream, alias: name.toLowerCase() }));
    if (COLLECTS.test(type))
      this.sides = [
        {
          stream: flow.union(
            inputs.map(([, stream]) => stream),
            span,
          ),
          alias: 'all',
        },
      ];

    const variables = [...record.all('stagevars'), ...record.all('loopvars')];
    this.variableNames = new Set(variables.map(({ name }) => name.toLowerCase()));
    for (const variable of variables) this.variables.define(variable.name, this.parse(variable.mapped('expression')));
    this.sides.forEach((side, index) => {
      const link = inputs[index]?.[0];
      if (index > 0 && link) side.join = { type: 'left', on: this.joinCondition(link, side.alias) };
    });

    const isKnown = [COLLECTS, JOINS_ON_KEYS, GROUPS, PLAIN].some((pattern) => pattern.test(type));
    if (!isKnown && !isStorage(stage)) this.doubt = stage.context.unknownStep(stage.name, type, span);
  }

  rowsOf(link: Link): Stream {
    const { span, type } = this.stage;
    const columns = link.outputPin.all('columns');
    // With runtime column propagation, a link need not list its columns.
    const items =
      columns.length > 0 ? columns.map((column) => this.item(column)) : this.sides.length > 0 ? [star(span)] : [];
    const parts: Partial<Select> = { items, where: this.conditionsOn(link), ...(this.doubt && { doubt: this.doubt }) };
    if (/Sort/i.test(type)) parts.orderBy = this.keys();
    if (GROUPS.test(type)) {
      const marked = columns
        .filter((column) => column.text('group') === '1')
        .map((column): Clause => this.item(column));
      parts.groupBy = [...this.keys(), ...marked];
    }
    return this.flow.select(this.sides, span, parts);
  }

  private item(column: DsRecord): Item {
    const derivation =
      this.specificationOf(column.name) ?? column.mapped(column.text('derivation') ? 'derivation' : 'sourcecolumn');
    // A link that enters from a container's edge may still carry derivations from where it was drawn.
    const derived = derivation.text.trim() ? this.expression(derivation) : this.summaryIn(column.name);
    const isBlank = !derived || (derived.expr.kind === 'literal' && this.stage.type === 'PxCopy');
    const expr = isBlank ? this.fieldNamed(column.name.toLowerCase(), column.span) : undefined;
    return as(column.name, expr ? { expr, text: column.name, span: column.span } : (derived ?? constant(column.span)));
  }

  /** A Modify stage has a list of `new:type = conversion(old)` in place of derivations. */
  private specificationOf(column: string): MappedText | undefined {
    for (const list of this.settings.values('modifyspec')) {
      for (const { 0: whole, 1: name, 2: value = '', index } of list.text.matchAll(/(?:^|;)\s*(\w+)[^=;]*=([^;]*)/g)) {
        const end = index + whole.length;
        if (name?.toLowerCase() === column.toLowerCase()) return sliceMapped(list, end - value.length, end);
      }
    }
    return undefined;
  }

  /** An Aggregator lists each column that it `reduce`s, followed by the columns that take the results. */
  private summaryIn(column: string): Clause | undefined {
    let reduced: MappedText | undefined;
    for (const [name, value] of this.settings.entries) {
      if (name === 'reduce') reduced = value;
      else if (reduced && name !== 'key' && value.text === column) return aggregated(this.expression(reduced));
    }
    return undefined;
  }

  private conditionsOn(link: Link): Clause[] {
    const { outputs, type } = this.stage;
    if (/Switch/.test(type)) return this.keys();
    // The "otherwise" link of a transformer takes the rows that fail the other links' constraints.
    const constrained = link.outputPin.text('reject') === '1' ? outputs : [link];
    const tests = constrained.map(({ outputPin }) => outputPin.mapped('constraint'));
    const { entries } = this.settings;
    entries.forEach(([name, value], index) => {
      const [next, target] = entries[index + 1] ?? [];
      const isForLink = next !== 'target' || Number(target?.text) === outputs.indexOf(link) || isReject(link);
      if (name === 'where' && isForLink) tests.push(value);
    });
    return tests.filter(({ text }) => text.trim()).map((test) => this.expression(test));
  }

  private keys(): Clause[] {
    return this.settings.values('key').map((key) => this.expression(key));
  }

  /** A reference link's key columns say what they must equal. Joins name keys that both links have. */
  private joinCondition(link: Link, alias: string): Clause {
    const { span, type } = this.stage;
    const first = this.sides[0]?.alias;
    const pairs = JOINS_ON_KEYS.test(type)
      ? this.settings.values('key').map(({ text }) => [field(text, span, first), field(text, span, alias)])
      : link.outputPin
          .all('columns')
          .filter((column) => column.text('keyexpression'))
          .map((column) => [field(column.name, column.span, alias), this.expression(column.mapped('keyexpression'))]);
    return matching(pairs, span);
  }

  private expression(source: MappedText): Clause {
    return this.variables.inline(this.parse(source));
  }

  private parse(source: MappedText): Clause {
    return parseFormula(source, {
      lexical: { identifierQuotes: '', stringQuotes: `"'` },
      conditional: 'keywords',
      name: ([first = '', ...rest], span) => {
        if (rest.length === 0)
          return this.variableNames.has(first) ? nameOf(first, span) : this.fieldNamed(first, span, true);
        // Anything else with a dot is a parameter of a set.
        const side = this.sides.find(({ alias }) => alias === first || COLLECTS.test(this.stage.type));
        return side && nameOf(rest.join('.'), span, side.alias);
      },
      call: (_, args) => (/Aggregator/i.test(this.stage.type) ? { kind: 'call', name: 'max', args } : undefined),
    });
  }

  /** A bare word in an expression may be a parameter or a keyword, so it must be `surely` a field. */
  private fieldNamed(name: string, span: Span, surely = false): Expr | undefined {
    const side =
      this.sides.find(({ stream }) => stream.fields.has(name)) ??
      (surely ? undefined : this.sides.find(({ stream }) => !stream.complete));
    return side && nameOf(name, span, side.alias);
  }
}

export function isReject({ inputPin }: Link): boolean {
  return inputPin.text('linktype') === REJECT_LINK;
}
