import type { Mark } from '../../export/picture/picture';
import type { Link } from '../../graph/link';
import { pathsBetween } from '../../graph/pathsBetween';
import { farEnd, type Place, pairKey, placeKey, tablePlace } from '../../graph/place';
import { directionsOf, tablesOf } from './applyMove';
import type { Exploration } from './exploration';
import type { Surroundings } from './Surroundings';

/** What a selection lights up among the tables on the canvas. The first mark that anything gets is the one it keeps. */
export class Highlight {
  readonly marked = new Map<string, Mark>();
  readonly links: Link[] = [];
  /** The columns on the path, by table. */
  readonly columns = new Map<string, Set<string>>();

  constructor(around: Surroundings, { selection, switches }: Exploration, shown: ReadonlySet<string>) {
    if (!selection || !tablesOf(around, selection).some((id) => shown.has(id))) return;
    const onCanvas = ({ from, to }: Link) => shown.has(from.dataset) && shown.has(to.dataset);

    if (selection.kind === 'job') {
      const { reads = [], writes = [] } = around.graph.job(selection.job) ?? {};
      for (const id of writes) this.markPlace(tablePlace(id), 'downstream');
      for (const id of reads) this.markPlace(tablePlace(id), 'upstream');
      const links = writes.filter((id) => shown.has(id)).flatMap((id) => around.links(tablePlace(id), 'upstream'));
      const madeByJob = ({ edges }: Link) => edges.some(({ job }) => job === selection.job);
      for (const link of links.filter(onCanvas).filter(madeByJob)) this.markLink(link, 'selected');
    } else if (selection.kind === 'edge') {
      this.markPlace(selection.from, 'upstream');
      this.markPlace(selection.place, 'downstream');
      const key = pairKey({ from: selection.from, to: selection.place });
      const links = around.links(selection.from, 'downstream').filter((link) => pairKey(link) === key);
      for (const link of links.filter(onCanvas)) this.markLink(link, 'selected');
    } else if (selection.kind === 'paths') {
      const { datasets, links } = pathsBetween(around.graph, selection.place.dataset, selection.other, around.filter);
      for (const id of [selection.place.dataset, selection.other]) this.markPlace(tablePlace(id), 'selected');
      for (const id of datasets) this.markPlace(tablePlace(id), 'downstream');
      for (const link of links.filter(onCanvas)) this.markLink(link, 'downstream');
    } else {
      this.markPlace(selection.place, 'selected');
      for (const direction of directionsOf(switches)) {
        for (const link of around.walk(selection.place, direction, (links) => links.filter(onCanvas))) {
          this.markPlace(farEnd(link, direction), direction);
          this.markLink(link, direction);
        }
      }
    }
  }

  private markPlace(place: Place, mark: Mark): void {
    const { dataset, column } = place;
    for (const key of [dataset, placeKey(place)]) if (!this.marked.has(key)) this.marked.set(key, mark);
    if (column !== null) this.columns.set(dataset, (this.columns.get(dataset) ?? new Set()).add(column));
  }

  private markLink(link: Link, mark: Mark): void {
    if (this.marked.has(pairKey(link))) return;
    this.marked.set(pairKey(link), mark);
    this.links.push(link);
  }
}
