import { applyCorrections } from '../../graph/corrections/applyCorrections';
import { LineageGraph } from '../../graph/LineageGraph';
import type { Correction } from '../../model/correction';
import type { Lineage } from '../../model/lineage';
import type { Choices } from '../project/project';
import type { Folder } from './folders';

/** Another version of the project, to compare with. */
export interface Baseline {
  name: string;
  lineage: Lineage;
}

/** A project at one moment. Every question from the page is put to one of these. */
export class Analysis {
  readonly graph: LineageGraph;
  readonly orphans: Correction[];
  private readonly derived = new Map<unknown, unknown>();

  constructor(
    readonly uncorrected: Lineage,
    readonly files: Folder['files'],
    readonly choices: Choices,
    readonly baseline?: Baseline,
  ) {
    const { lineage, orphans } = applyCorrections(uncorrected, choices.settings.corrections ?? []);
    this.graph = new LineageGraph(lineage);
    this.orphans = orphans;
  }

  /** Works something out on first use and keeps it. Pass the same function each time. */
  once<Value>(derive: (graph: LineageGraph, analysis: Analysis) => Value): Value {
    if (!this.derived.has(derive)) this.derived.set(derive, derive(this.graph, this));
    return this.derived.get(derive) as Value;
  }
}
