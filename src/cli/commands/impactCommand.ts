import { impactCsv, impactJson, impactMarkdown, impactText } from '../../export/reports/impactReports';
import { impact } from '../../graph/impact';
import type { Call } from '../Call';
import { EXIT, type ExitStatus, UsageError } from '../command';
import { findPlace } from '../findPlace';
import { openProject } from '../project/project';
import { runImpactCommand } from '../runs/runImpactCommand';
import { writeResult } from '../writeResult';

const REPORTS = { text: impactText, json: impactJson, csv: impactCsv, markdown: impactMarkdown };

export async function impactCommand(call: Call): Promise<ExitStatus> {
  if (['event', 'failed', 'notify', 'template'].some((name) => call.has(name))) return runImpactCommand(call);
  const [subject, ...paths] = call.positionals;
  if (subject === undefined || paths.length === 0) {
    throw new UsageError('Give a table or column and then the paths, as in: upriver impact ods.orders.amount sql/');
  }
  const report = call.entryOf('format', REPORTS);
  const options = { depth: call.count('depth'), indirect: !call.has('direct') };
  const project = await openProject(call, paths);
  const direction = call.has('upstream') ? 'upstream' : 'downstream';
  await writeResult(call, report(impact(project.graph, findPlace(project.graph, subject), direction, options)), [
    project,
  ]);
  return EXIT.ok;
}
