import type { Anchor, Annotation, Correction } from '../../model/correction';
import { addToGroup } from '../../model/groupBy';
import type { Annotations, Dataset, Lineage } from '../../model/lineage';
import { LineageGraph } from '../LineageGraph';
import type { Place } from '../place';
import { trace } from '../trace';

/** A dataset's annotations by column, and its own under null. */
type Written = Map<string | null, Annotations>;

/** Writes notes, owners and tags onto datasets and columns, and lets tags follow direct edges downstream. */
export function annotate(
  lineage: Lineage,
  annotations: Annotation[],
  locate: (anchor: Anchor) => Place | undefined,
  applied: Set<Correction>,
): Lineage {
  const written = new Map<string, Written>();
  const on = ({ dataset, column }: Place): Annotations => {
    const ofDataset: Written = written.get(dataset) ?? new Map();
    const own = ofDataset.get(column) ?? {};
    written.set(dataset, ofDataset.set(column, own));
    return own;
  };

  const following = new Map<string, Place[]>();
  for (const annotation of annotations) {
    const { kind, text, follows } = annotation;
    const place = locate(annotation.on);
    if (!place) continue;
    applied.add(annotation);
    const own = on(place);
    if (kind === 'tag') own.tags = [...new Set(own.tags).add(text)];
    else own[kind] = text || undefined;
    if (kind === 'tag' && follows) addToGroup(following, text, place);
  }

  let graph: LineageGraph | undefined;
  for (const [tag, places] of following) {
    graph ??= new LineageGraph(lineage);
    for (const { place } of trace(graph, places, 'downstream', { indirect: false }).reached) {
      const own = on(place);
      if (!own.tags?.includes(tag)) own.inheritedTags = [...(own.inheritedTags ?? []), tag];
    }
  }
  return { ...lineage, datasets: lineage.datasets.map((dataset) => annotated(dataset, written.get(dataset.id))) };
}

function annotated(dataset: Dataset, written: Written | undefined): Dataset {
  if (!written) return dataset;
  const columns = new Map(dataset.columns.map((column) => [column.name, column]));
  for (const [name, own] of written) {
    // A column that came through a star is not listed yet.
    if (name !== null) columns.set(name, { name, ...columns.get(name), ...own });
  }
  return { ...dataset, ...written.get(null), columns: [...columns.values()] };
}
