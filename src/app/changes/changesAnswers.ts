import type { Mark } from '../../export/picture/picture';
import { diffMarkdown } from '../../export/reports/diffReports';
import { applyCorrections } from '../../graph/corrections/applyCorrections';
import type { Change } from '../../graph/diff/change';
import { diff } from '../../graph/diff/diff';
import { downstreamOf } from '../../graph/diff/downstreamOf';
import { LineageGraph } from '../../graph/LineageGraph';
import { linksOf } from '../../graph/linksOf';
import { type Place, pairKey, placeKey, tablePlace } from '../../graph/place';
import type { Dataset } from '../../model/lineage';
import type { Marks, Scene, SceneWire } from '../canvas/scene';
import { columnsNamed, tableCard, wireOf } from '../canvas/tableCard';
import { textBlob } from '../exporting/exportAnswers';
import type { Analysis } from '../worker/Analysis';

const MOST_TABLES = 80;
const MOST_ROWS = 12;
const MOST_LISTED = 10_000;

/** Both sides get the same corrections, so that only what the files changed shows. */
function comparison(graph: LineageGraph, { baseline, choices }: Analysis) {
  const before = baseline
    ? applyCorrections(baseline.lineage, choices.settings.corrections ?? []).lineage
    : graph.lineage;
  const result = diff(new LineageGraph(before), graph);
  const sorted = result.changes.toSorted(
    (a, b) => Number(Boolean(b.breaking?.length)) - Number(Boolean(a.breaking?.length)),
  );
  return { result, sorted, union: new LineageGraph(result.union) };
}

/** What breaks comes first. */
export function changes(analysis: Analysis) {
  const { sorted, union } = analysis.once(comparison);
  return {
    items: sorted.slice(0, MOST_LISTED),
    total: sorted.length,
    breaking: sorted.filter((change) => change.breaking?.length).length,
    downstream: new Set(downstreamOf(sorted, union).map(({ dataset }) => dataset)).size,
  };
}

export function changesMarkdown(analysis: Analysis): Blob {
  return textBlob(diffMarkdown(analysis.once(comparison).result));
}

/** The changes, or those of one table, in colour, with what lies downstream of them. */
export function changesScene(
  analysis: Analysis,
  table?: string,
): { table?: string; scene: Scene; marks: Marks; breaking: string[] } {
  const { sorted, union } = analysis.once(comparison);
  const wanted = sorted.filter(
    ({ place, from }) => table === undefined || place.dataset === table || from?.dataset === table,
  );
  const rows = new Map<string, Set<string>>();
  const marked = new Map<string, Mark>();
  const wires = new Map<string, SceneWire>();
  const show = ({ dataset, column }: Place) => {
    if (!union.dataset(dataset) || (!rows.has(dataset) && rows.size >= MOST_TABLES)) return false;
    const names = rows.get(dataset) ?? new Set();
    rows.set(dataset, column !== null && names.size < MOST_ROWS ? names.add(column) : names);
    return true;
  };
  const mark = (key: string, value: Mark) => marked.has(key) || marked.set(key, value);

  const whole = new Set(
    sorted.filter(({ subject, kind }) => subject === 'table' && kind !== 'changed').map(({ place }) => place.dataset),
  );
  // The columns of a table that came or went as a whole say nothing more.
  const isTelling = ({ place, from }: Change) =>
    !from?.column || !(whole.has(place.dataset) || whole.has(from.dataset));
  for (const { subject, kind, place } of wanted) {
    if (subject !== 'edge' && show(place)) mark(placeKey(place), subject === 'statement' ? 'changed' : kind);
  }
  for (const { kind, place, from } of wanted.filter(isTelling)) {
    if (!show(place)) continue;
    mark(place.dataset, 'changed');
    mark(placeKey(place), 'changed');
    if (!from || !show(from)) continue;
    const wire = wireOf({
      from,
      to: place,
      style: kind === 'removed' || (from.column && !place.column) ? 'indirect' : 'direct',
    });
    wires.set(wire.id, wire);
    mark(wire.id, kind);
  }
  for (const { dataset } of downstreamOf(wanted, union)) if (show(tablePlace(dataset))) mark(dataset, 'downstream');

  const joined = new Set(
    [...wires.values()].map(({ from, to }) => pairKey({ from: tablePlace(from.card), to: tablePlace(to.card) })),
  );
  for (const link of [...rows.keys()].flatMap((id) => linksOf(union, tablePlace(id), 'downstream'))) {
    if (!rows.has(link.to.dataset) || joined.has(pairKey(link))) continue;
    wires.set(pairKey(link), wireOf(link));
    if (marked.has(link.from.dataset) && marked.has(link.to.dataset)) mark(pairKey(link), 'downstream');
  }
  const cards = [...rows].map(([id, names]) => {
    const dataset = union.dataset(id) as Dataset;
    return tableCard(dataset, columnsNamed(dataset, names));
  });
  const breaking = wanted.flatMap((change) => (change.breaking?.length ? change.place.dataset : []));
  return { table, scene: { cards, wires: [...wires.values()] }, marks: { marked }, breaking };
}
