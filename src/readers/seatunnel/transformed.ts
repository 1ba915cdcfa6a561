import type { Item } from '../../model/query';
import { as, constant, derived, field, lowerCased, star } from '../flow/clauses';
import { embeddedQuery } from '../flow/embeddedSql';
import { type Flow, type Stream, sourceOf } from '../flow/Flow';
import { forEachTableSource } from '../flow/walk';
import type { JsonNode } from '../syntax/JsonNode';
import type { Block } from './Block';

/** The transforms that add or replace fields, and leave the others alone. */
const SETTERS = new Map<string, (block: Block) => Item[]>(
  Object.entries({
    copy: (block) => [
      ...block.get('fields').entries.map(([to, from]) => as(to, field(from.text, from.span))),
      ...block.texts('dest_field').map((to) => as(to, field(block.get('src_field').text, block.span))),
    ],
    replace: (block) => madeFrom(block, block.texts('replace_field'), block.texts('replace_field')),
    split: (block) =>
      madeFrom(block, block.texts('output_fields', 'fields'), block.texts('split_field', 'source_field')),
    regexextract: (block) => madeFrom(block, block.texts('output_fields'), block.texts('source_field')),
    llm: (block) =>
      madeFrom(block, [block.get('output_column_name').text || 'llm_output'], block.texts('inference_columns')),
    embedding: (block) =>
      block.get('vectorization_fields').entries.flatMap(([to, from]) => madeFrom(block, [to], [from.text])),
    jsonpath: (block) =>
      block.get('columns').list.flatMap((column) => {
        const value = derived(block.name, [column.get('src_field').text], column.span);
        return column.get('dest_field').list.map(({ text }) => as(text, value));
      }),
    metadata: (block) => block.get('metadata_fields').entries.map(([, to]) => as(to.text, constant(to.span))),
    rowkindextractor: (block) => [as(block.get('custom_field_name').text || 'row_kind', constant(block.span))],
    filterrowkind: () => [],
    tablerename: () => [],
    tablefilter: () => [],
    tablemerge: () => [],
    datavalidator: () => [],
  }),
);

/** `named` holds the results of earlier plugins, which SQL on Flink or Spark may join. */
export async function transformed(
  block: Block,
  input: Stream,
  named: Map<string, Stream>,
  flow: Flow,
): Promise<Stream> {
  const { span, type } = block;
  const setter = SETTERS.get(type);
  if (setter) return flow.set(input, setter(block), span);
  if (type === 'sql') return (await queried(block, input, named, flow)) ?? input;
  const pick = (from: string, { text, span }: JsonNode) => as(text, field(from, span));
  if (type === 'fieldmapper') {
    return flow.select(input, span, { items: block.get('field_mapper').entries.map(([from, to]) => pick(from, to)) });
  }
  if (type === 'filter') {
    const kept = block.get('include_fields', 'fields').list.map((name) => pick(name.text, name));
    const rest = star(span, { except: lowerCased(block.texts('exclude_fields')) });
    return flow.select(input, span, { items: kept.length > 0 ? kept : [rest] });
  }
  if (type === 'fieldrename' && input.complete) {
    return flow.select(input, span, {
      items: [...input.fields].map((name) => as(renamed(name, block), field(name, span))),
    });
  }
  return flow.select(input, span, {
    doubt: block.context.unknownStep(block.outputName ?? block.name, block.name, span),
  });
}

function madeFrom(block: Block, outputs: string[], inputs: string[]): Item[] {
  return outputs.map((output) => as(output, derived(block.name, inputs, block.span)));
}

/** Patterns are taken as plain text, since a user's regular expression could run for ever. */
function renamed(name: string, block: Block): string {
  const replaced = block
    .get('replacements_with_regex')
    .list.reduce(
      (text, rule) => text.replaceAll(rule.get('replace_from').text.toLowerCase(), () => rule.get('replace_to').text),
      name,
    );
  return block.get('prefix').text + replaced + block.get('suffix').text;
}

async function queried(block: Block, input: Stream, named: Map<string, Stream>, flow: Flow) {
  const { query } = await embeddedQuery(block.get('query', 'sql').mapped, { dialect: 'spark' }, block.context);
  if (!query) return undefined;
  const inputs = new Set<Stream>();
  const isOwnInput = (name: string) => lowerCased(block.inputNames).includes(name) && block.inputNames.length === 1;
  // SeaTunnel's own engine reads the plugin's input, whatever the FROM says: `dual` is usual.
  forEachTableSource(query, (source, { parts }) => {
    const name = parts.at(-1) ?? '';
    const stream = (!isOwnInput(name) && named.get(name)) || input;
    Object.assign(source, sourceOf({ stream, alias: source.alias ?? name }));
    inputs.add(stream);
  });
  if (inputs.size === 0 && query.kind === 'select') {
    query.from.unshift(sourceOf({ stream: input }));
    inputs.add(input);
  }
  return flow.add(query, [...inputs], block.span);
}
