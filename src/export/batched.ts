import type { Chunk } from './exporter';

const BATCH_LENGTH = 1 << 16;

/** Joins short texts, so that writers need not care how much they yield at a time. */
export function* batched(chunks: Iterable<Chunk>): Generator<Chunk> {
  let text = '';
  for (const chunk of chunks) {
    if (typeof chunk === 'string') text += chunk;
    if (text.length >= BATCH_LENGTH || (text && typeof chunk !== 'string')) {
      yield text;
      text = '';
    }
    if (typeof chunk !== 'string') yield chunk;
  }
  if (text) yield text;
}

export function* inGroupsOf<Item>(size: number, items: Iterable<Item>): Generator<Item[]> {
  let group: Item[] = [];
  for (const item of items) {
    if (group.push(item) < size) continue;
    yield group;
    group = [];
  }
  if (group.length > 0) yield group;
}
