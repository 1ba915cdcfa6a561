/** The list of columns that a frame gives. */
import type { Expr, Item, Star } from '../../../../model/query';
import type { Column } from './Column';

/** A column of a frame, or with a Star all those of a source whose names only the resolver knows. */
export interface Output extends Item {
  /** What `df.alias(…)` called the frame that it came from. */
  tag?: string;
  /** The source's column whose place it takes, if there is one. */
  replaces?: string;
  /** How many references its expression holds. */
  weight: number;
}

/** As the items of a SELECT. */
export function itemsOf(outputs: Output[]): Item[] {
  const items = outputs.map(({ expr, text, span, alias, aliases }): Item => ({ expr, text, span, alias, aliases }));
  const [first, ...rest] = outputs;
  // Only the resolver knows whether a column is new or takes another's place, which matters to `insertInto`.
  if (first?.expr.kind === 'star' && rest.length > 0 && rest.every(({ replaces }) => replaces !== undefined)) {
    const replaced = new Set(rest.map(({ replaces }) => replaces));
    const star: Star = {
      ...first.expr,
      except: first.expr.except?.filter((name) => !replaced.has(name)),
      replace: items.slice(1).map((item, index) => ({ ...item, alias: rest[index]?.replaces })),
    };
    if (rest.every(({ alias, replaces }) => alias === replaces))
      items.splice(0, items.length, { expr: star, text: '*', span: first.span });
  }
  return items;
}

/** What a reference means. One that no output names is left to the resolver, with its source if only one can have it. */
export function outputNamed(
  outputs: Output[],
  { span, text, reference: parts = [] }: Column,
  hasSources: boolean,
): Output {
  const tagged = parts.length > 1 ? outputs.filter(({ tag }) => tag === parts[0]) : [];
  // A first part that is no frame's alias is a struct, unless the alias was lost with a stage.
  const isStruct = parts.length > 1 && tagged.length === 0 && !outputs.some(({ alias }) => alias === parts[1]);
  const [name = '', ...fields] = parts.length > 1 && !isStruct ? parts.slice(1) : parts;
  const candidates = tagged.length > 0 ? tagged : outputs;
  if (name === '*') return { expr: { kind: 'star' }, text, span, weight: 1 };

  const stars = candidates.filter(({ expr }) => expr.kind === 'star').map(({ expr }) => expr as Star);
  const moved = stars.find(({ rename }) => rename?.some(([, now]) => now === name));
  const open = moved
    ? [moved]
    : stars.filter(({ except, rename }) => !except?.includes(name) && !rename?.some(([was]) => was === name));
  const original = moved?.rename?.find(([, now]) => now === name)?.[0] ?? name;
  const qualifier = open.length === 1 ? (open[0]?.qualifier ?? []) : [];
  const expr: Expr = hasSources ? { kind: 'name', parts: [...qualifier, original], span } : { kind: 'literal' };
  const found = candidates.find(({ alias }) => alias === name) ?? {
    expr,
    text,
    span,
    weight: 1,
    tag: candidates[0]?.tag,
  };
  return fields.length > 0 ? { ...found, text, expr: { kind: 'operation', operands: [found.expr] } } : found;
}

/** With a column that hides behind a `*` renamed. */
export function withRenamed(outputs: Output[], old: string, alias: string): Output[] {
  const move = (star: Star): Star => {
    const [original = old] = star.rename?.find(([, now]) => now === old) ?? [];
    return { ...star, rename: [...(star.rename ?? []).filter(([was]) => was !== original), [original, alias]] };
  };
  return outputs.map((output) => (output.expr.kind === 'star' ? { ...output, expr: move(output.expr) } : output));
}

/** Without the columns of these names. */
export function hiding(outputs: Output[], names: string[]): Output[] {
  if (names.length === 0) return outputs;
  const kept = outputs.filter(({ alias = '' }) => !names.includes(alias));
  return kept.map((output) => {
    if (output.expr.kind !== 'star') return output;
    const { except = [], rename } = output.expr;
    const originals = names.map((name) => rename?.find(([, now]) => now === name)?.[0] ?? name);
    const others = rename?.filter(([, now]) => !names.includes(now));
    return { ...output, expr: { ...output.expr, except: except.concat(originals), rename: others } };
  });
}
