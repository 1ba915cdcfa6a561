import type { Call, Clause, Join, Source } from '../../model/query';
import { childrenOf } from '../parse/tree';
import { datasetReadBy } from './datasetReadBy';
import { lowerDataset } from './lowerDataset';
import { lowerClause, lowerClauses, lowerItem } from './lowerExpression';
import { lowerReshape } from './lowerReshape';
import { all, first, type Node, only, type Syntax } from './Syntax';

const JOIN_TYPES = new Map<string, Join['type']>([
  ['LEFT', 'left'],
  ['RIGHT', 'right'],
  ['FULL', 'full'],
  ['CROSS', 'cross'],
  ['SEMI', 'semi'],
  ['ANTI', 'anti'],
]);

/**
 * The sources among a node's children. Grammars nest joins in seven ways, so they are read as a flat run instead:
 * the words between two children tell how the second is joined, and the brackets there how they are grouped.
 */
export function lowerSources(
  syntax: Syntax,
  node: Node,
  children = childrenOf(node),
  earlier: Source[] = [],
): Source[] {
  const run = new SourceRun(syntax, earlier);
  let position = node.start;
  for (const child of children) {
    run.readWords(position, child.start);
    run.read(child);
    position = child.end;
  }
  run.readWords(position, node.end);
  return run.sources;
}

class SourceRun {
  /** How many sources there were at each bracket that is still open. */
  private readonly brackets: number[] = [];
  /** The index of the first source since the last comma. */
  private afterComma = 0;
  private pendingJoin: Join | undefined;

  constructor(
    private readonly syntax: Syntax,
    readonly sources: Source[],
  ) {}

  readWords(start: number, end: number): void {
    let type: Join['type'] = 'inner';
    let natural = false;
    for (let index = start; index < end; index++) {
      const word = this.syntax.word(index);
      if (word === ',') this.afterComma = this.sources.length;
      else if (word === '(') this.brackets.push(this.sources.length);
      else if (word === ')') this.closeBracket();
      else if (word === 'NATURAL') natural = true;
      else if (word === 'JOIN' || word === 'APPLY' || word === 'STRAIGHT_JOIN') {
        if (this.sources.length > 0) this.pendingJoin = natural ? { type, natural } : { type };
      } else type = JOIN_TYPES.get(word) ?? type;
    }
  }

  read(node: Node): void {
    const { syntax } = this;
    const last = this.sources.at(-1);
    switch (node.role) {
      case 'Table':
      case 'File':
        this.add(lowerStored(syntax, node));
        break;
      case 'Query':
      case 'Values':
        this.add({ kind: 'query', query: syntax.query(node) });
        break;
      case 'TableFunction':
        this.add(lowerTableFunction(syntax, node));
        break;
      case 'ArrayJoin':
        for (const item of all(node, 'Item')) this.add(lowerArrayJoin(syntax, item));
        break;
      case 'Pivot':
      case 'Unpivot':
      case 'Match':
        this.reshape(node);
        break;
      case 'JoinCondition':
        this.addCondition(node);
        break;
      case 'Alias':
        if (last) last.alias = syntax.lastName(node);
        break;
      case 'Columns':
        if (last) last.columns = syntax.names(node);
        break;
      case 'Position':
        // BigQuery's `UNNEST(a) AS x WITH OFFSET AS n`, where the alias names the column.
        if (last?.kind !== 'function') break;
        last.columns = [last.alias ?? 'unnest', syntax.lastName(node)];
        last.ordinality = true;
    }
  }

  private add(source: Source): void {
    if (this.pendingJoin) source.join = this.pendingJoin;
    this.pendingJoin = undefined;
    this.sources.push(source);
  }

  /** Takes the sources from an index on out of the run, and leaves their place in it to what is added next. */
  private takeFrom(index: number): Source[] {
    const taken = this.sources.splice(index);
    const head = taken[0];
    this.pendingJoin = head?.join;
    if (head?.join) head.join = undefined;
    this.afterComma = Math.min(this.afterComma, index);
    return taken;
  }

  private closeBracket(): void {
    const opened = this.brackets.pop() ?? this.sources.length;
    if (this.sources.length > opened + 1) this.add({ kind: 'nested', sources: this.takeFrom(opened) });
  }

  private reshape(node: Node): void {
    const lastIndex = this.sources.length - 1;
    const join = this.sources[lastIndex]?.join;
    const awaitsCondition = join && !join.on && !join.using && !join.natural && join.type !== 'cross';
    const from = awaitsCondition ? lastIndex : Math.max(this.afterComma, this.brackets.at(-1) ?? 0);
    this.add(lowerReshape(this.syntax, node, this.takeFrom(from)));
  }

  private addCondition(node: Node): void {
    const { syntax, sources } = this;
    // In `a JOIN b JOIN c ON … ON …` the second condition is b's.
    const join = (sources.findLast(({ join }) => join && !join.on && !join.using) ?? sources.at(-1))?.join;
    if (!join) return;
    const columns = first(node, 'Columns');
    if (columns) {
      join.using = all(columns, 'Column').map((column) => lowerClause(syntax, { ...column, role: 'Name' }));
      return;
    }
    const [on] = lowerClauses(syntax, node) as [Clause];
    join.on = join.on ? { ...on, expr: { kind: 'operation', operands: [join.on.expr, on.expr] } } : on;
  }
}

function lowerStored(syntax: Syntax, node: Node): Source {
  const dataset = lowerDataset(syntax, node);
  const source: Source = { kind: 'dataset', dataset, span: syntax.span(node) };
  // The query calls Oracle's `orders@remote` just `orders`.
  const linked = dataset.kind === 'table' ? dataset.parts.find((part) => part.indexOf('@') > 0) : undefined;
  if (linked) source.alias = linked.slice(0, linked.indexOf('@'));
  return source;
}

function lowerTableFunction(syntax: Syntax, node: Node): Source {
  const calls = all(node, 'Call');
  const call = lowerClause(syntax, only(node, 'Call'));
  if (calls.length > 1 || call.expr.kind !== 'call') {
    // PostgreSQL's ROWS FROM (f(a), g(b)) pairs its functions' rows, and Oracle's TABLE(x) yields x's: both unnest.
    const args = calls.map((each) => lowerClause(syntax, each).expr);
    call.expr = { kind: 'call', name: 'unnest', args };
  }
  const dataset = datasetReadBy(call.expr as Call);
  if (dataset) return { kind: 'dataset', dataset, span: call.span };
  const source: Source = { kind: 'function', call };
  const declared = syntax.names(calls[0] as Node);
  if (declared.length > 0) source.columns = declared;
  if (syntax.word(node.end - 1) === 'ORDINALITY') source.ordinality = true;
  return source;
}

/** ClickHouse's `ARRAY JOIN tags AS tag`. Without an alias the elements take the array's name. */
function lowerArrayJoin(syntax: Syntax, node: Node): Source {
  const { expr, text, span, alias } = lowerItem(syntax, node);
  const call: Clause = { expr: { kind: 'call', name: 'explode', args: [expr] }, text, span };
  return { kind: 'function', call, columns: [alias ?? syntax.lastName(node)] };
}
