import type { LineageGraph } from '../../graph/LineageGraph';
import type { ExportOptions } from '../exporter';
import { drawSvg } from '../picture/drawSvg';
import { layOut } from '../picture/layOut';
import { layOutInLayers } from '../picture/layOutInLayers';
import { pictureOf, placedAt } from '../picture/pictureOf';

/** In datasets and edges. ELK recurses along chains, and its time grows faster than the graph. */
const MOST_FOR_ELK = 2000;

export async function toSvg(graph: LineageGraph, options: ExportOptions): Promise<Iterable<string>> {
  const { datasets, tableEdges } = graph.lineage;
  const picture = pictureOf(graph, options);
  const points =
    datasets.length + tableEdges.length > MOST_FOR_ELK
      ? layOutInLayers(graph, picture.cards)
      : await layOut(await options.elk(), picture.cards, tableEdges);
  return drawSvg(placedAt(picture, points)).chunks;
}
