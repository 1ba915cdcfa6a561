import type { Span } from '../../model/lineage';
import { type MappedText, standIn } from '../../model/mappedText';

type Content = { entries: [key: string, value: JsonNode][] } | JsonNode[] | (() => MappedText) | undefined;

/**
 * A value from JSON or HOCON that knows where it stands. What is absent or null reads as an empty node, so that a path
 * needs no checks: `job.get('reader', 'name').text`.
 */
export class JsonNode {
  private byKey?: Map<string, JsonNode>;

  constructor(
    private readonly content: Content,
    /** In the user's file. An absent value has the span of the nearest one around it. */
    readonly span: Span,
  ) {}

  get exists(): boolean {
    return this.content !== undefined;
  }

  get isObject(): boolean {
    return typeof this.content === 'object' && !Array.isArray(this.content);
  }

  get(...path: string[]): JsonNode {
    let node: JsonNode = this;
    for (const key of path) {
      node.byKey ??= new Map(node.entries);
      node = node.byKey.get(key) ?? new JsonNode(undefined, node.span);
    }
    return node;
  }

  /** The first of these keys that has a value, for settings that go by several names. */
  any(...keys: string[]): JsonNode {
    return keys.map((key) => this.get(key)).find((node) => node.exists) ?? new JsonNode(undefined, this.span);
  }

  /** An array's items. Any other value is a list of one, since many settings may be written either way. */
  get list(): JsonNode[] {
    if (Array.isArray(this.content)) return this.content;
    return this.exists ? [this] : [];
  }

  /** In written order. A repeated key is listed each time, while `get` finds its last value. */
  get entries(): [key: string, value: JsonNode][] {
    return typeof this.content === 'object' && !Array.isArray(this.content) ? this.content.entries : [];
  }

  /** A string without its quotes and escapes, or a number or boolean as written. Anything else is empty. */
  get mapped(): MappedText {
    return typeof this.content === 'function' ? this.content() : standIn('', this.span);
  }

  get text(): string {
    return this.mapped.text;
  }
}
