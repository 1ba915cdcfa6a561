import { joinMapped, type MappedText, originOf, sliceMapped, standIn } from '../../model/mappedText';

/** Shorter lines, such as `select` or `)`, are too common to tell a place. */
const SHORTEST_LINE = 4;

/** Maps compiled SQL on to its template: a line that stands once in both to itself, and any other to what is between. */
export function alignLines(compiled: string, template: MappedText): MappedText {
  const [ours, theirs] = [uniqueLines(compiled), uniqueLines(template.text)];
  const parts: MappedText[] = [];
  let [done, matched] = [0, 0];
  for (const [line, start] of ours) {
    const twin = theirs.get(line);
    if (twin === undefined || twin < matched) continue;
    parts.push(standIn(compiled.slice(done, start), originOf(template, matched, twin)));
    parts.push(sliceMapped(template, twin, twin + line.length));
    [done, matched] = [start + line.length, twin + line.length];
  }
  parts.push(standIn(compiled.slice(done), originOf(template, matched, template.text.length)));
  return joinMapped(parts);
}

/** Each line without its indent, and where it starts, in order. */
function uniqueLines(text: string): Map<string, number> {
  const starts = new Map<string, number>();
  const repeated = new Set<string>();
  for (const { 0: found, index } of text.matchAll(/\S.*/g)) {
    const line = found.trimEnd();
    if (starts.delete(line) || repeated.has(line)) repeated.add(line);
    else if (line.length >= SHORTEST_LINE) starts.set(line, index);
  }
  return starts;
}
