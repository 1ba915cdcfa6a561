import { addToGroup } from '../../model/groupBy';
import type { Span } from '../../model/lineage';
import { type MappedText, standIn } from '../../model/mappedText';

/** A part of an export, whether it was written as `.dsx` or as XML. Its properties' names are in lower case. */
export class DsRecord {
  readonly values = new Map<string, () => MappedText>();
  /** Its subrecords by the property that holds them, and its records under `records`. */
  readonly collections = new Map<string, DsRecord[]>();

  /** `kind` is in lower case, without the `DS`: `job`, `sharedcontainer`, `parametersets`, `record`. */
  constructor(
    readonly kind: string,
    public span: Span,
  ) {}

  get name(): string {
    return this.text('name');
  }

  /** Such as `CustomStage`. A `.dsx` file puts a C before it, which XML leaves out. */
  get type(): string {
    return this.text('oletype').replace(/^C(?=[A-Z])/, '');
  }

  mapped(name: string): MappedText {
    return this.values.get(name)?.() ?? standIn('', [this.span[0], this.span[0]]);
  }

  text(name: string): string {
    return this.mapped(name).text.trim();
  }

  all(collection: string): DsRecord[] {
    return this.collections.get(collection) ?? [];
  }

  add(collection: string, record: DsRecord): void {
    addToGroup(this.collections, collection, record);
  }
}
