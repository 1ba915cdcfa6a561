import type { Span } from '../../model/lineage';

/** `value` is absent where the text is not valid JSON. */
export interface JsonRecord {
  span: Span;
  value?: unknown;
}

/** The brackets of an array of records, comments, and the headings that Spline's console dispatcher prints. */
const BETWEEN_RECORDS = /(?:[\s,\]\uFEFF]|\[(?=\s*[{\]])|(?:#|\/\/|Execution(?:Plan|Event) \().*){1,1000}/y;
const STRING_OR_BRACE = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|[{}]/g;
const REST_OF_LINE = /.*/y;
/** The next line would be indented, or start with a key or a closing bracket, if it went on with this object. */
const WHOLE_LINE = /\{ ?".*(?=[\r\n]+[^\s"}\],])/y;

/** The objects in JSON Lines, in arrays, one after another, or after a log's prefix. A broken one costs only itself. */
export function* jsonRecords(text: string): Generator<JsonRecord> {
  let at = 0;
  while (at < text.length) {
    const start = at;
    at = endOf(BETWEEN_RECORDS, text, at) ?? at;
    if (at > start) continue;
    if (text[start] === '{') {
      const record = objectAt(text, start);
      at = record.span[1];
      yield record;
    } else {
      const lineEnd = endOf(REST_OF_LINE, text, start) as number;
      const prefix = text.slice(start, lineEnd).indexOf('{"');
      at = prefix < 0 ? lineEnd : start + prefix;
      if (prefix < 0) yield { span: [start, lineEnd] };
    }
  }
}

function objectAt(text: string, start: number): JsonRecord {
  const startsLine = start === 0 || text[start - 1] === '\n' || text[start - 1] === '\r';
  const lineEnd = startsLine ? endOf(WHOLE_LINE, text, start) : undefined;
  const line = lineEnd === undefined ? undefined : parsed(text, [start, lineEnd]);
  if (line?.value) return line;

  const end = closingBrace(text, start, lineEnd ?? text.length);
  const record = parsed(text, [start, end]);
  return record.value ? record : { span: [start, lineEnd ?? nextRecord(text, start) ?? end] };
}

function closingBrace(text: string, start: number, limit: number): number {
  let depth = 0;
  STRING_OR_BRACE.lastIndex = start;
  for (let mark = STRING_OR_BRACE.exec(text); mark && mark.index < limit; mark = STRING_OR_BRACE.exec(text)) {
    if (mark[0] === '{') depth++;
    else if (mark[0] === '}' && --depth === 0) return mark.index + 1;
  }
  return limit;
}

/** The next line that opens an object and is indented no further than the one at `start`. */
function nextRecord(text: string, start: number): number | undefined {
  const indent = /[ \t]*$/.exec(text.slice(Math.max(0, start - 40), start))?.[0].length ?? 0;
  const opening = new RegExp(`[\\r\\n][ \\t]{0,${indent}}\\[?\\{`, 'g');
  opening.lastIndex = start;
  return opening.exec(text)?.index;
}

function parsed(text: string, span: Span): JsonRecord {
  try {
    return { span, value: JSON.parse(text.slice(...span)) };
  } catch {
    return { span };
  }
}

function endOf(stickyPattern: RegExp, text: string, offset: number): number | undefined {
  stickyPattern.lastIndex = offset;
  return stickyPattern.test(text) ? stickyPattern.lastIndex : undefined;
}
