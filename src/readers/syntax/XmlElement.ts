import type { Span } from '../../model/lineage';
import { joinMapped, type MappedText, originOf, replaceMapped, sliceMapped, standIn } from '../../model/mappedText';

/** Only XML's own five entities and character references. Any other stays as it is written. */
const REFERENCE = /&(?:#x([\da-fA-F]{1,6})|#(\d{1,7})|(lt|gt|amp|quot|apos));/g;
const PREDEFINED = new Map(Object.entries({ lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" }));

/**
 * An element that knows where it stands. What is absent reads as an empty element, so that a path needs no checks:
 * `step.get('lookup', 'table').text`. Values stay as offsets until they are asked for, since most never are.
 */
export class XmlElement {
  readonly children: XmlElement[] = [];
  /** Each attribute's name, then the start and end of its value. */
  readonly attributeRanges: (string | number)[] = [];
  readonly textRanges: [start: number, end: number, isCdata: boolean][] = [];
  end: number;

  constructor(
    readonly name: string,
    private readonly source: MappedText,
    private readonly start: number,
  ) {
    this.end = start;
  }

  get exists(): boolean {
    return this.name !== '';
  }

  /** In the user's file. */
  get span(): Span {
    return originOf(this.source, this.start, this.end);
  }

  /** The first element at a path of child names. */
  get(...path: string[]): XmlElement {
    let element: XmlElement = this;
    for (const name of path) {
      element = element.children.find((child) => child.name === name) ?? new XmlElement('', this.source, element.start);
    }
    return element;
  }

  /** Every element at a path of child names. */
  all(...path: string[]): XmlElement[] {
    let elements: XmlElement[] = [this];
    for (const name of path) elements = elements.flatMap(({ children }) => children.filter((c) => c.name === name));
    return elements;
  }

  /** Its own text, without that of its children. */
  get mapped(): MappedText {
    if (this.textRanges.length === 0) return this.nothing();
    return joinMapped(
      this.textRanges.map(([start, end, isCdata]) =>
        isCdata ? sliceMapped(this.source, start, end) : this.decoded(start, end),
      ),
    );
  }

  /** Its own text, trimmed. */
  get text(): string {
    return this.mapped.text.trim();
  }

  mappedAttribute(name: string): MappedText {
    const range = this.attributeRange(name);
    return range ? this.decoded(...range) : this.nothing();
  }

  attribute(name: string): string {
    const range = this.attributeRange(name);
    const raw = range ? this.source.text.slice(...range) : '';
    return raw.includes('&') ? this.mappedAttribute(name).text : raw;
  }

  private attributeRange(name: string): Span | undefined {
    const index = this.attributeRanges.indexOf(name);
    if (index < 0) return undefined;
    return [Number(this.attributeRanges[index + 1]), Number(this.attributeRanges[index + 2])];
  }

  private nothing(): MappedText {
    return standIn('', originOf(this.source, this.start, this.start));
  }

  private decoded(start: number, end: number): MappedText {
    return replaceMapped(sliceMapped(this.source, start, end), REFERENCE, ([, hex, decimal, name]) => {
      if (name) return PREDEFINED.get(name);
      const code = hex ? Number.parseInt(hex, 16) : Number(decimal);
      return code <= 0x10ffff ? String.fromCodePoint(code) : undefined;
    });
  }
}
