import type { LineageGraph } from '../../graph/LineageGraph';
import { affectedBy, failureReport } from '../../graph/runs/failureReport';
import { RunHistory } from '../../graph/runs/RunHistory';
import { runMarks } from '../../graph/runs/runMarks';
import { type OverviewKind, runsAround } from '../../graph/runs/runOverview';
import type { Run } from '../../model/runs';
import type { Analysis } from '../worker/Analysis';
import { laneOf } from './laneOf';
import { sceneOfRuns } from './sceneOfRuns';

const MOST_LISTED = 2000;
const MOST_DRAWN = 200;
const MOST_LANES = 40;

const historyOf = (graph: LineageGraph) => new RunHistory(graph);
const marksOf = (_: LineageGraph, analysis: Analysis) => runMarks(analysis.once(historyOf));
const reportOf = (_: LineageGraph, analysis: Analysis) =>
  failureReport(analysis.once(historyOf), analysis.once(marksOf));

export function failures(analysis: Analysis) {
  const report = analysis.once(reportOf);
  return {
    failures: report.failures.map(({ affected, ...failure }) => ({ ...failure, affected: affected.length })).reverse(),
    rerun: report.rerun,
  };
}

/** Newest first. */
export function runList(analysis: Analysis, filter: string) {
  const text = filter.trim().toLowerCase();
  const matches = (run: Run) =>
    [run.name, run.id, run.status, ...run.writes.map(({ dataset }) => dataset), ...run.reads].some((part) =>
      part.toLowerCase().includes(text),
    );
  const { runs } = analysis.once(historyOf);
  const found = text ? runs.filter(matches) : runs;
  const items = found
    .slice(-MOST_LISTED)
    .map(({ id, name, status, time, writes }) => ({ id, name, status, time, writes }));
  return { items: items.reverse(), total: found.length };
}

/** The failed and stale tables. */
export function runStates(analysis: Analysis) {
  return new Map([...analysis.once(marksOf)].map(([id, { state }]) => [id, state]));
}

export function runScene(analysis: Analysis, chosen: string | undefined, kind: OverviewKind, depth: number) {
  const history = analysis.once(historyOf);
  const run =
    history.run(chosen ?? '') ??
    history.run(analysis.once(reportOf).failures.at(-1)?.eventId ?? '') ??
    history.runs.at(-1);
  if (!run) return null;
  const reached = [...runsAround(history, kind, run, depth).reached];
  const drawn = reached.slice(0, MOST_DRAWN);
  const affected = kind === 'impact' && run.status === 'failed' ? affectedBy(run, history, analysis.once(marksOf)) : [];
  const waiting = affected.filter(({ hops }) => hops < depth).map(({ dataset }) => dataset);
  const mark = kind === 'impact' ? 'downstream' : 'upstream';
  const { scene, marked, tables } = sceneOfRuns(analysis.graph, drawn, waiting.slice(0, MOST_DRAWN), mark);
  const lanes = tables.filter((id) => marked.has(id)).map((id) => laneOf(history, id, run.time));
  return {
    run,
    scene,
    marked,
    name: `${run.id} ${kind} ${depth}`,
    drawn: drawn.map(({ id, status }) => ({ id, status })),
    total: reached.length,
    lanes: lanes.filter(({ moments }) => moments.length > 0).slice(0, MOST_LANES),
  };
}

/** For a table's details: its latest writes and reads, and the failure that it suffers from. */
export function tableRuns(analysis: Analysis, id: string) {
  const mark = analysis.once(marksOf).get(id);
  const cause = mark && { id: mark.cause.id, name: mark.cause.name, time: mark.cause.time };
  return { lane: laneOf(analysis.once(historyOf), id, Infinity), state: mark?.state, cause };
}
