import { compareText } from '../model/compareText';
import type { FileSummary, Lineage, Placeholder, Problem } from '../model/lineage';
import type { FileFinding, LinkedProject } from '../model/linked';
import { because, explain, severityOf } from '../model/messages/catalog';
import type { Reading } from '../model/reading';
import { blankSecrets } from '../model/secrets';
import type { Resolved } from '../resolve/resolve';
import type { Entry } from './intake/entry';
import { LineIndex } from './LineIndex';
import type { ReadTask } from './task';

interface Parts {
  resolved: Resolved & Pick<Lineage, 'runs'>;
  entries: Entry[];
  tasks: Map<string, ReadTask>;
  readings: Map<string, Reading>;
  findings: FileFinding[];
  unresolved: LinkedProject['placeholders'];
}

/** Puts the document together: offsets become lines, findings become problems, and every file is accounted for. */
export function assemble({ resolved, entries, tasks, readings, findings, unresolved }: Parts): Lineage {
  const texts = new Map(entries.map(({ path, text }) => [path, text]));
  const lines = new LineIndex(texts);
  const refusals = entries.flatMap(({ path, refusal }) => (refusal ? [{ ...refusal, file: path }] : []));
  for (const job of resolved.jobs) job.line = lines.positionOf(job.file, job.span[0]).line;
  return {
    format: 'upriver',
    version: 1,
    datasets: resolved.datasets,
    jobs: resolved.jobs,
    tableEdges: resolved.tableEdges,
    columnEdges: resolved.columnEdges,
    problems: problemsFrom(
      [...refusals, ...findings].map((finding) => withoutSecrets(finding, texts.get(finding.file))),
      lines,
    ),
    files: entries.map((entry) => summarise(entry, tasks.get(entry.path), readings.get(entry.path))),
    placeholders: placeholdersIn(unresolved),
    ...(resolved.runs && { runs: resolved.runs }),
  };
}

/** A message may quote a word that only the text around it shows to be a password. */
function withoutSecrets(finding: FileFinding, text = ''): FileFinding {
  if (!finding.params) return finding;
  const around = text.slice(Math.max(0, finding.offset - 200), finding.offset + 200);
  const blanked = blankSecrets(around);
  const safe = (value: string) => (around.includes(value) && !blanked.includes(value) ? '***' : blankSecrets(value));
  const params = Object.entries(finding.params).map(([name, value]) => [name, safe(value)]);
  return { ...finding, params: Object.fromEntries(params) };
}

function problemsFrom(findings: FileFinding[], lines: LineIndex): Problem[] {
  // A statement that runs twice, in a loop or an included file, makes the same finding twice.
  const problems = new Map<string, Problem>();
  const inOrder = findings.toSorted((a, b) => compareText(a.file, b.file) || a.offset - b.offset);
  for (const { file, offset, code, params } of inOrder) {
    const message = explain({ code, params });
    problems.set(`${file}\n${offset}\n${message}`, {
      file,
      ...lines.positionOf(file, offset),
      severity: severityOf(code),
      code,
      ...(params && { params }),
      message,
    });
  }
  return [...problems.values()];
}

function summarise({ path, skipped }: Entry, task?: ReadTask, reading?: Reading): FileSummary {
  if (!task || !reading) return { path, skipped: skipped ?? because('skipped-format') };
  if (reading.skipped) return { path, skipped: reading.skipped };
  return { path, format: task.format, ...(reading.dialect && { dialect: reading.dialect }) };
}

function placeholdersIn(unresolved: Parts['unresolved'] = []): Placeholder[] {
  const files = new Map<string, Set<string>>();
  for (const { file: path, names } of unresolved) {
    for (const name of names) files.set(name, (files.get(name) ?? new Set<string>()).add(path));
  }
  return [...files.keys()].sort().map((name) => ({ name, files: [...(files.get(name) ?? [])].sort() }));
}
