/** The strings that a query selects, as far as the program spells them out. Lists of tables are often kept so. */

import type { Cte, Item, Query, Source } from '../../model/query';
import type { Create, Insert } from '../../model/statement';
import { UNBOUND } from './binding';
import { elementsOf, evaluate } from './evaluate';
import { armOf } from './guard';
import { mentionsOf } from './mentions';
import { anyOf, type Possible, under } from './possible';
import type { Run } from './Run';
import { inTurn } from './soon';

/** A query's columns in order, up to the first star that stands for unknown ones. */
export type Cells = [name: string, strings: Possible][];

/** How a temp table was made and filled. */
export type Contents = { statement: Create | Insert; run: Run }[];

export async function cellsOf(run: Run, query: Query, ctes: Cte[] = []): Promise<Cells> {
  switch (query.kind) {
    case 'with':
      return cellsOf(run, query.body, [...ctes, ...query.ctes]);
    case 'set': {
      const branches = query.operator === 'union' ? query.branches : query.branches.slice(0, 1);
      return stacked(await inTurn(branches, (branch) => cellsOf(run, branch, ctes)));
    }
    case 'values':
      return stacked(await inTurn(query.rows, (row) => itemCells(run, row)));
    case 'returning':
      return itemCells(run, query.change.returning ?? []);
    case 'select': {
      const scope = run.scope.child();
      const sources = await inTurn(query.from, async (source) =>
        named(await sourceCells(run, source, ctes), source.columns),
      );
      for (const [index, cells] of sources.entries()) {
        for (const [name, strings] of cells) scope.define(name, strings);
        const alias = query.from[index]?.alias;
        if (alias !== undefined && cells[0]) scope.define(alias, { ...cells[0][1], fields: new Map(cells) });
      }
      return itemCells(
        run.with({ scope, selecting: true }),
        query.items,
        sources.length === 1 ? sources[0] : undefined,
      );
    }
  }
}

async function itemCells(run: Run, items: Item[], star: Cells = []): Promise<Cells> {
  const cells: Cells = [];
  for (const { expr, alias } of items) {
    if (expr.kind === 'star') return [...cells, ...star];
    const name = alias ?? (expr.kind === 'name' ? expr.parts.at(-1) : undefined) ?? `column${cells.length + 1}`;
    const strings = evaluate(run, expr);
    cells.push([name, strings instanceof Promise ? await strings : strings]);
  }
  return cells;
}

async function sourceCells(run: Run, source: Source, ctes: Cte[]): Promise<Cells> {
  if (source.kind === 'query') return cellsOf(run, source.query, ctes);
  if (source.kind === 'function') {
    const elements = await elementsOf(run, await evaluate(run, source.call.expr));
    const isKnown = elements.options.every(({ datum }) => datum.kind === 'text');
    // T-SQL calls the column `value` and Oracle `column_value`. Elsewhere it has the source's name.
    const splits = source.call.expr.kind === 'call' && source.call.expr.name === 'string_split';
    return isKnown ? [[splits ? 'value' : (source.alias ?? 'column_value'), elements]] : [];
  }
  const name = source.kind === 'dataset' && source.dataset.kind === 'table' ? source.dataset.parts.join('.') : '';
  const at = ctes.findLastIndex((cte) => cte.name === name);
  const cte = ctes[at];
  if (cte) return named(await cellsOf(run, cte.query, ctes.slice(0, at)), cte.columns);
  return tempCells(run.session.contents.get(name) ?? []);
}

/** Whether its rows come from the program alone, and from no table. */
export function spellsOutRows({ query }: Create | Insert): boolean {
  return !query || mentionsOf(query).sources.length === 0;
}

async function tempCells([made, ...inserts]: Contents): Promise<Cells> {
  if (made?.statement.kind !== 'create' || ![made, ...inserts].every(({ statement }) => spellsOutRows(statement)))
    return [];
  const names = made.statement.columns?.filter(({ automatic }) => !automatic).map(({ name }) => name);
  const parts = await inTurn([made, ...inserts], async ({ statement, run }) => {
    const cells = statement.query ? await cellsOf(run, statement.query) : [];
    return new Map(named(cells, (statement.kind === 'insert' && statement.columns) || names));
  });
  const all = [...new Set(parts.flatMap((part) => [...part.keys()]))];
  return stacked(
    parts.filter(({ size }) => size > 0).map((part) => all.map((name) => [name, part.get(name) ?? UNBOUND])),
  );
}

function named(cells: Cells, names?: string[]): Cells {
  return cells.map(([name, strings], index) => [names?.[index] ?? name, strings]);
}

/** One row after another. Guards keep the strings of each row together. */
function stacked(rows: Cells[]): Cells {
  const [first = []] = rows;
  if (rows.length <= 1) return first;
  const fork = { tests: rows.map(() => '') };
  const column = (index: number) => rows.map((cells, row) => under(armOf(fork, row), cells[index]?.[1] ?? UNBOUND));
  return first.map(([name], index) => [name, anyOf(column(index))]);
}
