import type { Job, Span } from '../../model/lineage';
import { LineIndex } from '../../pipeline/LineIndex';
import type { Analysis } from '../worker/Analysis';
import { decoded } from '../worker/decoded';
import type { SourceSpot } from './sourceStore';

/** A text for the editor, whose lines all end in `\n`. */
export interface Code {
  text: string;
  firstLine: number;
  /** What to highlight, and to scroll to. */
  span?: Span;
}

/** A longer file is shown only around the wanted place, and cannot be edited. */
const LONGEST_TEXT = 2_000_000;

const decodedTexts = () => new Map<string, string | undefined>();

async function fileText(analysis: Analysis, file: string): Promise<string | undefined> {
  const texts = analysis.once(decodedTexts);
  const content = analysis.choices.edits.get(file) ?? analysis.files.get(file);
  if (content !== undefined && !texts.has(file)) texts.set(file, await decoded({ path: file, content }));
  return texts.get(file);
}

function lineAt(text: string, offset: number): number {
  return new LineIndex(new Map([['', text]])).positionOf('', offset).line;
}

function codeOf(text: string, [start, end]: Span, span: Span | undefined, firstLine = lineAt(text, start)): Code {
  const upTo = (offset: number) => text.slice(start, Math.min(Math.max(offset, start), end)).replace(/\r\n?/g, '\n');
  return { text: upTo(end), firstLine, span: span && [upTo(span[0]).length, upTo(span[1]).length] };
}

/** From a line and a column to the end of that line. */
function spanAt(text: string, line: number, column: number): Span {
  const lines = /[^\r\n]*(?:\r\n?|\n|$)/g;
  let found = lines.exec(text);
  for (let number = 1; number < line && found?.[0]; number++) found = lines.exec(text);
  const start = found?.index ?? 0;
  const end = start + (found?.[0].trimEnd().length ?? 0);
  return [Math.min(start + column - 1, end), end];
}

/** A whole file. An exported document holds none. */
export async function sourceText(analysis: Analysis, spot: SourceSpot) {
  const { file, line, column = 1 } = spot;
  const text = await fileText(analysis, file);
  if (text === undefined) return { spot };
  const span = spot.span ?? (line ? spanAt(text, line, column) : undefined);
  const isWhole = text.length <= LONGEST_TEXT;
  const start = isWhole ? 0 : Math.max(0, (span?.[0] ?? 0) - LONGEST_TEXT / 20);
  return { spot, isWhole, code: codeOf(text, [start, start + LONGEST_TEXT], span) };
}

/** One job's own text, with `span` highlighted where it lies inside. */
export async function excerpt(analysis: Analysis, jobId: string, span?: Span): Promise<Code | undefined> {
  const job = analysis.graph.job(jobId);
  if (!job || job.kind === 'manual') return undefined;
  const text = await fileText(analysis, job.file);
  if (text === undefined) return fromDocument(job, span);
  // A value may have come from far away in the file, through a variable or an earlier step.
  const [start, end] = [Math.min(job.span[0], span?.[0] ?? Infinity), Math.max(job.span[1], span?.[1] ?? 0)];
  return codeOf(text, [start, Math.min(end, start + LONGEST_TEXT)], span);
}

/** A document's SQL matches its spans unless a password in it was blanked, or it was built from strings. */
function fromDocument({ sql, span: [start, end], line }: Job, span?: Span): Code | undefined {
  if (sql === undefined) return undefined;
  const within: Span | undefined = span && sql.length === end - start ? [span[0] - start, span[1] - start] : undefined;
  return codeOf(sql, [0, sql.length], within, line);
}

/** The line that a span starts on, where the file is at hand. */
export async function lineOf(analysis: Analysis, job: Job, span?: Span): Promise<number> {
  const text = span && (await fileText(analysis, job.file));
  if (text && span) return lineAt(text, span[0]);
  const code = fromDocument(job, span);
  return job.line + (code?.span ? lineAt(code.text, code.span[0]) - 1 : 0);
}
