import { counted } from '../../export/plainText';
import { cycles } from '../../graph/cycles';
import type { LineageGraph } from '../../graph/LineageGraph';
import { scheduleReport } from '../../graph/schedule/scheduleReport';
import type { Correction } from '../../model/correction';
import type { Problem, Severity } from '../../model/lineage';
import { SETTINGS_FILE } from '../../model/settings';
import type { Call } from '../Call';
import { EXIT, type ExitStatus, UsageError } from '../command';
import { analyseSource, problemLine } from '../project/project';
import { sourceOnDisk } from '../project/source';
import { writeResult } from '../writeResult';

export async function check(call: Call): Promise<ExitStatus> {
  const project = await analyseSource(call, await sourceOnDisk(call, call.positionals));
  const { graph, orphans } = project;
  const { problems, files } = graph.lineage;
  const read = files?.filter((file) => !file.skipped).length ?? new Set(graph.lineage.jobs.map((job) => job.file)).size;
  // A check that passes because a path was wrong would go unnoticed for good.
  if (read === 0 && problems.length === 0) throw new UsageError('There is no SQL or ETL job in these paths.');

  const findings = [
    ...problems.filter(({ severity }) => severity !== 'info'),
    ...scheduleFindings(graph),
    ...(call.has('cycles') ? cycleFindings(graph) : []),
    ...orphans.map(orphanFinding),
  ];
  const count = (severity: Severity) => findings.filter((each) => each.severity === severity).length;
  const [errors, warnings] = [count('error'), count('warning')];
  const lines = findings.map((each) => `${problemLine(project, each)}\n`);
  const totals = `${counted(errors, 'error')} and ${counted(warnings, 'warning')} in ${counted(read, 'file')}.\n`;
  await writeResult(call, [...lines, totals], []);
  return errors > 0 || (call.has('strict') && warnings > 0) ? EXIT.found : EXIT.ok;
}

function finding(
  at: { file: string; line: number } | undefined,
  severity: Severity,
  code: string,
  message: string,
): Problem {
  return { file: at?.file ?? '', line: at?.line ?? 1, column: 1, severity, code, message };
}

function cycleFindings(graph: LineageGraph): Problem[] {
  return cycles(graph).map(({ path }) => {
    const closing = graph.tableEdges(path[0] as string, 'upstream').find(({ from }) => from === path.at(-2));
    return finding(
      closing && graph.job(closing.job),
      'error',
      'cycle',
      `These tables form a cycle: ${path.join(' → ')}.`,
    );
  });
}

function scheduleFindings({ lineage }: LineageGraph): Problem[] {
  const { missing, unjustified } = scheduleReport(lineage);
  return [
    ...missing.map(({ task, writer, datasets, reversed }) => {
      const reads = `${task.name} reads ${datasets.join(', ')}`;
      return reversed
        ? finding(task, 'warning', 'reads-previous-run', `${reads} before ${writer.name} writes it.`)
        : finding(task, 'error', 'missing-dependency', `${reads} without waiting for ${writer.name}.`);
    }),
    ...unjustified.map(({ task, waitsFor, instead }) => {
      const advice = instead.length > 0 ? ` It could wait for ${instead.map(({ name }) => name).join(', ')}.` : '';
      const message = `${task.name} waits for ${waitsFor.name}, but they share no data.${advice}`;
      return finding(task, 'info', 'unjustified-dependency', message);
    }),
  ];
}

function orphanFinding(correction: Correction): Problem {
  const message = `This correction matches nothing: ${JSON.stringify(correction)}`;
  return finding({ file: SETTINGS_FILE, line: 1 }, 'warning', 'orphan-correction', message);
}
