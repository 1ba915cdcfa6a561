import type { Span } from '../../model/lineage';
import type { MappedText } from '../../model/mappedText';
import type { Clause, Expr, Item, Select } from '../../model/query';
import { as, constant, field, nameOf, operation } from '../flow/clauses';
import type { Input, Stream } from '../flow/Flow';
import { LocalVariables } from '../flow/LocalVariables';
import { type FormulaLanguage, parseFormula } from '../flow/parseFormula';
import type { Instance, Port } from './Instance';
import type { Pipeline } from './Pipeline';

const LEXICAL: FormulaLanguage['lexical'] = { identifierQuotes: '"', stringQuotes: "'", lineComments: ['//'] };
const AGGREGATE = /^(?:avg|count|first|last|max|median|min|percentile|stddev|sum|variance)$/;

/** What the names in one transformation's expressions mean, and the streams that they need. */
export class PortScope {
  private readonly sides = new Map<Stream | Span, Input>();
  private readonly values = new Map<string, Clause>();
  private readonly variables = new LocalVariables();
  private readonly variableNames: Set<string>;

  /** `takes` picks the input ports, for a transformation whose groups of them are apart. */
  constructor(
    private readonly instance: Instance,
    private readonly pipeline: Pipeline,
    takes: (port: string) => boolean = () => true,
  ) {
    // Ports may come from several transformations, which then pass the same rows side by side.
    for (const [name, { from, port, span }] of instance.inputs) {
      const stream = takes(name) ? pipeline.outputs.get(from)?.(port) : undefined;
      if (!stream) continue;
      const side = this.sides.get(stream) ?? { stream, alias: `in${this.sides.size}` };
      this.sides.set(stream, side);
      if (stream.fields.has(port) || !stream.complete) this.values.set(name, field(port, span, side.alias));
    }
    const variables = instance.portsOf('VARIABLE');
    this.variableNames = new Set(variables.map(({ name }) => name));
    for (const { name, xml } of variables) this.variables.define(name, this.parse(xml.mappedAttribute('EXPRESSION')));
  }

  /** What arrives at an input port. */
  input(name: string): Clause {
    return this.values.get(name) ?? constant(this.instance.span);
  }

  /** A port's expression, or else what arrives at it. */
  item({ name, xml }: Port): Item {
    const source = xml.mappedAttribute('EXPRESSION');
    const passes = this.instance.inputs.has(name) || this.values.has(name) || !source.text.trim();
    return as(name, passes ? this.input(name) : this.expression(source));
  }

  expression(source: MappedText): Clause {
    return this.variables.inline(this.parse(source));
  }

  /** Makes the columns of a connected lookup's rows the values of its lookup ports. */
  lookUp(rows: Stream): void {
    const alias = 'lookup';
    for (const { name, xml } of this.instance.portsOf('LOOKUP')) {
      if (rows.fields.has(name) || !rows.complete) this.values.set(name, field(name, xml.span, alias));
    }
    const on = this.expression(this.instance.setting('lookup condition'));
    this.sides.set(rows, { stream: rows, alias, join: { type: 'left', on } });
  }

  select(parts: Partial<Select>, joinCondition?: Clause): Stream {
    const sides = [...this.sides.values()];
    const last = sides.at(-1);
    if (last && joinCondition) sides[sides.length - 1] = { ...last, join: { type: 'inner', on: joinCondition } };
    const inlined = sides.map((side) =>
      side.join?.on ? { ...side, join: { ...side.join, on: this.variables.inline(side.join.on) } } : side,
    );
    // A lookup with only constants for keys has nothing to be joined to.
    if (sides[0]?.join) inlined.unshift({ stream: this.pipeline.flow.generate([], this.instance.span) });
    return this.pipeline.flow.select(inlined, this.instance.span, parts);
  }

  private parse(source: MappedText): Clause {
    return parseFormula(source, {
      lexical: LEXICAL,
      name: ([name = '', ...rest], span) => {
        if (rest.length > 0) return undefined;
        return this.variableNames.has(name) ? nameOf(name, span) : this.values.get(name)?.expr;
      },
      call: ([name = '', lookup], args, span) => {
        if (name === 'lkp' && lookup) return this.unconnectedLookup(lookup, args, span);
        if (this.instance.type !== 'aggregator' || !AGGREGATE.test(name)) return undefined;
        // An aggregate's second argument is a filter.
        const filter = args.length > 1 ? operation(args.slice(1)) : undefined;
        return { kind: 'call', name: 'max', args: args.slice(0, 1), ...(filter && { filter }) };
      },
    });
  }

  /** `:LKP.name(keys)` joins the lookup's rows, and stands for its return port. */
  private unconnectedLookup(name: string, keys: Expr[], span: Span): Expr | undefined {
    const lookup = this.pipeline.lookups.get(this.instance.scope.toLowerCase() + name);
    if (!lookup) {
      this.pipeline.context.report('missing-definition', span, { name });
      return undefined;
    }
    const { instance, rows } = lookup;
    const alias = `lookup${this.sides.size}`;
    const columns = new Set(instance.portsOf('LOOKUP').map((port) => port.name));
    const condition = parseFormula(instance.setting('lookup condition'), {
      lexical: LEXICAL,
      name: ([port = ''], at) => (columns.has(port) ? nameOf(port, at, alias) : undefined),
    });
    const on = { ...condition, expr: operation([condition.expr, ...keys]) };
    this.sides.set(span, { stream: rows, alias, join: { type: 'left', on } });
    const [returned] = instance.portsOf('RETURN');
    return returned ? nameOf(returned.name, span, alias) : { kind: 'literal' };
  }
}
