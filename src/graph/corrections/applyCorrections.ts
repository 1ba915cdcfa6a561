import type { Anchor, Annotation, Correction, EdgeCorrection, Merge } from '../../model/correction';
import type { Lineage } from '../../model/lineage';
import { LineageGraph } from '../LineageGraph';
import { matchLocals } from '../localDatasets';
import { type Place, STAR } from '../place';
import { renameDatasets } from '../renameDatasets';
import { annotate } from './annotate';
import { correctEdges } from './correctEdges';
import { undoFor, withoutCorrections } from './withoutCorrections';

export interface Corrected {
  lineage: Lineage;
  /** The corrections whose subject has gone. They stay in the document, in case it comes back. */
  orphans: Correction[];
}

/** Applies exactly these corrections, in place of any that the document already has. */
export function applyCorrections(given: Lineage, corrections: readonly Correction[]): Corrected {
  const original = withoutCorrections(given);
  if (corrections.length === 0) return { lineage: original, orphans: [] };
  const applied = new Set<Correction>();
  const originalGraph = new LineageGraph(original);
  const currentId = idFinder(originalGraph, corrections);

  const merges = corrections.filter((correction) => correction.kind === 'merge');
  const mergedIds = mergeNames(merges, currentId, applied);
  const merged = renameDatasets(original, mergedIds);
  const graph = merged === original ? originalGraph : new LineageGraph(merged);
  const locate = (anchor: Anchor): Place | undefined => {
    const id = currentId(anchor);
    return id === undefined ? undefined : placeIn(graph, mergedIds.get(id) ?? id, anchor.column);
  };

  const withEdges = correctEdges(graph, corrections.filter(isAboutEdge), locate, applied);
  const corrected = annotate(withEdges, corrections.filter(isAnnotation), locate, applied);
  return {
    lineage: { ...corrected, corrections: [...corrections], undo: undoFor(original, corrected) },
    orphans: corrections.filter((correction) => !applied.has(correction)),
  };
}

function isAnnotation(correction: Correction): correction is Annotation {
  return 'on' in correction;
}

function isAboutEdge(correction: Correction): correction is EdgeCorrection {
  return !isAnnotation(correction) && correction.kind !== 'merge';
}

function idFinder(graph: LineageGraph, corrections: readonly Correction[]): (anchor: Anchor) => string | undefined {
  const anchors = corrections.flatMap((each) => (isAnnotation(each) ? [each.on] : [each.from, each.to]));
  const locals = new Map(
    anchors.flatMap(({ dataset: id, content }) => (content ? [[id, { id, content }] as const] : [])),
  );
  const moved = matchLocals([...locals.values()], graph);
  return ({ dataset, content }) => (content ? moved.get(dataset) : graph.dataset(dataset)?.id);
}

/** The id that each merged dataset ends up with. */
function mergeNames(
  merges: Merge[],
  currentId: (anchor: Anchor) => string | undefined,
  applied: Set<Correction>,
): Map<string, string> {
  const into = new Map<string, string>();
  const finalId = (id: string) => {
    let last = id;
    for (let next = into.get(last); next !== undefined; next = into.get(last)) last = next;
    return last;
  };
  for (const merge of merges) {
    const [from, to] = [currentId(merge.from), currentId(merge.to)];
    if (from === undefined || to === undefined) continue;
    if (finalId(from) !== finalId(to)) into.set(finalId(from), finalId(to));
    applied.add(merge);
  }
  return new Map([...into.keys()].map((id) => [id, finalId(id)]));
}

function placeIn(graph: LineageGraph, id: string, column: string | undefined): Place | undefined {
  if (column === undefined) return { dataset: id, column: null };
  const columns = graph.dataset(id)?.columns ?? [];
  const mayExist =
    column === STAR || columns.length === 0 || columns.some(({ name }) => name === column || name === STAR);
  return mayExist ? { dataset: id, column } : undefined;
}
