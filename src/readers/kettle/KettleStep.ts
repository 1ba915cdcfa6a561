import type { Connection } from '../../model/jdbcUrl';
import type { Span } from '../../model/lineage';
import type { Clause, Item, Join, TableName } from '../../model/query';
import { as, constant, field, matching, star } from '../flow/clauses';
import type { Flow, Stream } from '../flow/Flow';
import type { JobContext } from '../flow/JobContext';
import type { XmlElement } from '../syntax/XmlElement';
import type { KettleFile } from './KettleFile';

/** Gives the rows that a step hands on. Any statements that it runs go to the flow. */
export type StepReader = (step: KettleStep) => Stream | Promise<Stream>;

/** By the ids that Kettle gives its steps. One entry may list several. */
export type StepReaders = Record<string, StepReader>;

export class KettleStep {
  readonly name: string;
  readonly type: string;
  readonly span: Span;
  /** By the name of the step at the other end of each enabled hop. */
  readonly inputs = new Map<string, Stream>();
  /** For the steps after it that get other rows than the rest, by name. */
  readonly outputs = new Map<string, Stream>();
  /** The paths that an earlier step lists, for a step that is told by its rows which files to read. */
  listedFiles: string[] = [];
  private allInputs?: Stream;

  constructor(
    readonly xml: XmlElement,
    readonly file: KettleFile,
    readonly flow: Flow,
  ) {
    this.name = xml.get('name').text;
    this.type = xml.get('type').text;
    this.span = xml.span;
  }

  get context(): JobContext {
    return this.file.context;
  }

  get connection(): Connection {
    return this.file.connectionOf(this.xml);
  }

  get table(): TableName {
    const holder = this.xml.get('lookup', 'table').exists ? this.xml.get('lookup') : this.xml;
    const table = ['table', 'target_table', 'tablename'].map((tag) => holder.get(tag)).find(({ text }) => text);
    return this.file.table(this.xml, holder.get('schema'), table ?? holder.get('table'));
  }

  /** The rows of all its hops together. */
  get input(): Stream {
    const streams = [...this.inputs.values()];
    this.allInputs ??= this.flow.union(streams, this.span, { byName: !differOnlyInNames(streams) });
    return this.allInputs;
  }

  inputFrom(name: string): Stream {
    return this.inputs.get(name) ?? this.flow.generate([], this.span);
  }

  inputExcept(name: string): Stream {
    const others = [...this.inputs].flatMap(([from, stream]) => (from === name ? [] : stream));
    return this.flow.union(others, this.span);
  }

  text(...path: string[]): string {
    return this.xml.get(...path).text;
  }

  isOn(...path: string[]): boolean {
    return this.text(...path) === 'Y';
  }

  /** The fields that the elements at a path name. */
  fieldsAt(...path: string[]): Clause[] {
    return this.xml.all(...path).flatMap(({ text, span }) => (text ? field(text, span) : []));
  }

  /** For each element at a path, the field that its child `from` names, under the name in its child `to`. */
  renamings(path: string[], from: string, to: string, qualifier?: string): Item[] {
    return this.xml.all(...path).flatMap((entry) => {
      const name = entry.get(from).text || entry.get(to).text;
      return name ? as(entry.get(to).text || name, field(name, entry.span, qualifier)) : [];
    });
  }

  /** Adds fields as Kettle does: a second `id` becomes `id_1`. */
  append(items: Item[], stream = this.input): Stream {
    const added = withFreeNames(items, stream);
    return added.length === 0 ? stream : this.flow.set(stream, added, this.span);
  }

  /** Adds fields that come from no dataset. */
  appendConstants(names: string[], stream = this.input): Stream {
    return this.append(
      names.filter(Boolean).map((name) => as(name, constant(this.span))),
      stream,
    );
  }

  /** Adds `values` from the matching rows of `other`. In them and in `keys`, the two sides go by `main` and `other`. */
  lookUp(main: Stream, other: Stream, keys: Clause[][], values: Item[], type: Join['type'] = 'left'): Stream {
    const added = withFreeNames(values, main);
    const join: Join = { type, ...(keys.length > 0 && { on: matching(keys, this.span) }) };
    const except = main.complete ? [] : added.flatMap(({ alias }) => alias ?? []);
    const sides = [
      { stream: main, alias: 'main' },
      { stream: other, alias: 'other', join },
    ];
    return this.flow.select(sides, this.span, { items: [star(this.span, { qualifier: ['main'], except }), ...added] });
  }
}

/** Kettle stacks rows by position. Names are the safer guide only where they agree, or where some are unknown. */
function differOnlyInNames([first, ...others]: Stream[]): boolean {
  if (!first?.complete || !others.every(({ complete, fields }) => complete && fields.size === first.fields.size))
    return false;
  return others.some(({ fields }) => [...fields].some((name) => !first.fields.has(name)));
}

export function freeName(name: string, taken: ReadonlySet<string>): string {
  let free = name;
  for (let suffix = 1; taken.has(free); suffix++) free = `${name}_${suffix}`;
  return free;
}

function withFreeNames(items: Item[], stream: Stream): Item[] {
  return items.flatMap((item) => {
    if (item.expr.kind === 'star') return item;
    return item.alias ? { ...item, alias: freeName(item.alias, stream.fields) } : [];
  });
}
