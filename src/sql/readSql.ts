import type { MappedText } from '../model/mappedText';
import type { Reading, ReadOptions } from '../model/reading';

export async function readSql(_source: MappedText, _options: ReadOptions): Promise<Reading> {
  return { steps: [], findings: [] };
}
