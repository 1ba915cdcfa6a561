import { existsSync } from 'node:fs';
import { diffJson, diffMarkdown, diffText } from '../../export/reports/diffReports';
import type { Change } from '../../graph/diff/change';
import { diff } from '../../graph/diff/diff';
import type { Call } from '../Call';
import { EXIT, type ExitStatus, UsageError } from '../command';
import { analyseSource, newPipeline, noteProblems } from '../project/project';
import { sourceOnDisk } from '../project/source';
import { sourceInGit } from '../project/sourceInGit';
import { writeResult } from '../writeResult';

const REPORTS = { text: diffText, json: diffJson, markdown: diffMarkdown };

const FAILS_ON: Record<string, (change: Change) => boolean> = {
  change: () => true,
  breaking: (change) => Boolean(change.breaking),
  never: () => false,
};

export async function diffCommand(call: Call): Promise<ExitStatus> {
  const [older, newer, ...rest] = call.positionals;
  if (older === undefined || newer === undefined || rest.length > 0) {
    throw new UsageError('Give the old side and the new one, as in: upriver diff main sql/');
  }
  const report = call.entryOf('format', REPORTS);
  const fails = call.entryOf('fail-on', FAILS_ON);
  // In `diff main sql/`, the revision is of the same folder as the other side.
  const open = (side: string, other: string) =>
    existsSync(side) ? sourceOnDisk(call, [side]) : sourceInGit(call, side, existsSync(other) ? other : '.');
  const [oldSource, newSource] = [await open(older, newer), await open(newer, older)];

  const pipeline = newPipeline();
  const before = await analyseSource(call, oldSource, pipeline);
  const after = await analyseSource(call, newSource, pipeline);
  noteProblems(call, before);
  noteProblems(call, after);
  const result = diff(before.graph, after.graph);
  await writeResult(call, report(result), [before, after]);
  return result.changes.some(fails) ? EXIT.found : EXIT.ok;
}
