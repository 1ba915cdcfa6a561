import { addToGroup } from '../../model/groupBy';
import type { Lineage } from '../../model/lineage';

const SLICE = 2000;

/** A large lineage is hundreds of megabytes of JSON, so it is written in slices, with questions answered between them. */
export async function packLineage(lineage: Lineage, signal: AbortSignal): Promise<Blob[]> {
  const parts: Blob[] = [];
  for (const [key, value] of Object.entries(lineage).filter(([, each]) => each !== undefined)) {
    const isList = Array.isArray(value);
    for (let start = 0; start === 0 || (isList && start < value.length); start += SLICE) {
      parts.push(new Blob([JSON.stringify([key, isList ? value.slice(start, start + SLICE) : value])]));
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
    }
  }
  return parts;
}

export async function unpackLineage(parts: Blob[]): Promise<Lineage> {
  const slices = new Map<string, unknown[]>();
  const parsed = await Promise.all(
    parts.map(async (part): Promise<[string, unknown]> => JSON.parse(await part.text())),
  );
  for (const [key, value] of parsed) addToGroup(slices, key, value);
  const entries = [...slices].map(([key, values]) => [key, Array.isArray(values[0]) ? values.flat() : values[0]]);
  return Object.fromEntries(entries);
}
