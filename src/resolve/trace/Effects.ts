import type { RowInfluence } from '../../model/lineage';
import type { Clause, Doubt } from '../../model/query';
import type { Finding } from '../../model/reading';
import type { Table } from '../catalog/Catalog';
import type { StoredDataset } from '../catalog/StoredDataset';
import type { Flow } from '../flow';

export interface Influence {
  subtype: RowInfluence;
  flow: Flow;
  clause?: Clause;
}

/**
 * What a query does besides yielding columns. A CTE and a variable each have their own, which count only for the
 * queries that use them.
 */
export class Effects {
  readonly reads = new Map<StoredDataset, Doubt | undefined>();
  readonly influences: Influence[] = [];
  readonly findings: Finding[] = [];
  private readonly used = new Set<Effects>();

  /** @param remote Set for a variable's, whose spans may point into another file. */
  constructor(readonly remote = false) {}

  read({ shape, doubt }: Table): void {
    for (const dataset of shape.datasets) if (!doubt || !this.reads.has(dataset)) this.reads.set(dataset, doubt);
  }

  influence(subtype: RowInfluence, flow: Flow, clause?: Clause): void {
    if (flow.length > 0) this.influences.push({ subtype, flow, clause: this.remote ? undefined : clause });
  }

  report(code: Finding['code'], params: Record<string, string>, offset: number): void {
    if (!this.remote) this.findings.push({ code, params, offset });
  }

  use(other: Effects): void {
    this.used.add(other);
  }

  /** These and all that they use, however indirectly. */
  all(): Set<Effects> {
    const all = new Set<Effects>([this]);
    for (const effects of all) for (const used of effects.used) all.add(used);
    return all;
  }
}
