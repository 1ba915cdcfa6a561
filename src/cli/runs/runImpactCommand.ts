import { failureReport } from '../../graph/runs/failureReport';
import { RunHistory } from '../../graph/runs/RunHistory';
import { runOverview } from '../../graph/runs/runOverview';
import type { Call } from '../Call';
import { EXIT, type ExitStatus, UsageError } from '../command';
import { openProject } from '../project/project';
import { readInput, textOf } from '../project/readInput';
import { writeResult } from '../writeResult';
import { refusalText } from './refusalText';
import { FAILURE_REPORTS, OVERVIEW_REPORTS } from './runReports';
import { Webhook } from './Webhook';

/** `impact --event` and `impact --failed`, where every positional argument is a path. */
export async function runImpactCommand(call: Call): Promise<ExitStatus> {
  if (call.has('template') && !call.has('notify')) throw new UsageError('--template goes with --notify.');
  if (call.has('notify') && !call.has('failed')) throw new UsageError('--notify goes with --failed.');
  const eventId = call.text('event');
  const [mode, foreign] =
    eventId === undefined ? ['failed', ['direct', 'upstream', 'depth']] : ['event', ['direct', 'failed']];
  const misfit = foreign.find((name) => call.has(name));
  if (misfit) throw new UsageError(`--${misfit} does not go with --${mode}.`);
  if (call.positionals.length === 0) throw new UsageError('Give the paths, as in: upriver impact --failed sql/ runs/');

  await (eventId === undefined ? reportFailures(call) : reportEvent(call, eventId));
  return EXIT.ok;
}

async function reportEvent(call: Call, eventId: string): Promise<void> {
  const write = call.entryOf('format', OVERVIEW_REPORTS);
  const depth = call.count('depth');
  const project = await openProject(call, call.positionals);
  const history = new RunHistory(project.graph);
  const overview = runOverview(history, call.has('upstream') ? 'lineage' : 'impact', eventId, depth);
  if (typeof overview === 'string') throw new UsageError(refusalText(overview, eventId, history));
  await writeResult(call, write(overview), [project]);
}

async function reportFailures(call: Call): Promise<void> {
  const write = call.entryOf('format', FAILURE_REPORTS);
  const webhook = await webhookOf(call);
  const project = await openProject(call, call.positionals);
  const history = new RunHistory(project.graph);
  // An alert that looks at the wrong folder must not pass for good news.
  if (history.runs.length === 0) throw new UsageError('No file under these paths holds any runs.');
  const report = failureReport(history);
  await writeResult(call, write(report), [project]);
  if (!webhook) return;
  if (report.failures.length > 0) await webhook.post(report);
  if (!call.has('quiet')) call.note(`${report.failures.length > 0 ? 'Sent' : 'Nothing was sent'} to ${webhook.host}.`);
}

async function webhookOf(call: Call): Promise<Webhook | undefined> {
  const [address, template] = [call.text('notify'), call.text('template')];
  if (address === undefined) return undefined;
  return new Webhook(address, template === undefined ? undefined : await textOf(readInput(template)));
}
