import { inventory } from '../../graph/inventory';
import type { Analysis } from '../worker/Analysis';

export function inventoryLists(analysis: Analysis) {
  const { graph } = analysis;
  const { core, sources, finals, islands, ...rest } = analysis.once(inventory);
  const reachOf = new Map(core.map(({ dataset, reach }) => [dataset, reach]));
  const described = (id: string) => ({
    dataset: id,
    comment: graph.dataset(id)?.comment ?? '',
    reach: reachOf.get(id) ?? 0,
  });
  return {
    core: core.map(({ dataset }) => described(dataset)),
    sources: sources.map(described),
    finals: finals.map(described),
    islands: islands.map(described),
    ...rest,
  };
}
