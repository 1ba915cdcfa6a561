import { joinMapped, type MappedText, originOf, sliceMapped } from '../../model/mappedText';
import type { Finding } from '../../model/reading';
import { JsonNode } from '../syntax/JsonNode';
import { malformed } from '../syntax/malformed';
import { MAX_JSON_DEPTH, unescapeJson } from '../syntax/parseJson';

const BLANK = /(?:[\s,]+|(?:#|\/\/).*)*/y;
const KEY = /"([^"\n]*)"(?:\.[\w.-]+)?|((?:\$\{[^{}\n]*\}|[^\s{}[\]:=,#"+])+)/y;
const SEPARATOR = /[ \t]*(?:\+?=|:)?\s*/y;
/** One of the pieces that make up a value: a long string, a string, or bare text with its variables. */
const PIECE =
  /"""([\s\S]*?)"""(?!")|"([^"\\\n]*(?:\\.[^"\\\n]*)*)"|(?:\$\{[^{}\n]*\}|:\/\/|\/(?!\/)|[^{}[\],#"\r\n/])+/y;

/**
 * Reads HOCON, and so JSON, as SeaTunnel does. That differs from the standard in two ways: a dotted key stays one key,
 * and blocks of the same name stay apart, in order, since each is a plugin. `${name}` is left in values as written.
 */
export function parseHocon(source: MappedText): { root: JsonNode; findings: Finding[] } {
  const reader = new HoconReader(source);
  return { root: reader.document(), findings: reader.findings };
}

class HoconReader {
  readonly findings: Finding[] = [];
  private at = 0;

  constructor(private readonly source: MappedText) {}

  document(): JsonNode {
    this.match(BLANK);
    return this.next === '{' ? this.value(0) : this.object(this.at, '', 0);
  }

  private get next(): string {
    return this.source.text[this.at] ?? '';
  }

  private object(start: number, closing: string, depth: number): JsonNode {
    const entries: [string, JsonNode][] = [];
    while (this.continues(closing)) {
      const key = this.match(KEY);
      if (!key) this.skip();
      else {
        this.match(SEPARATOR);
        entries.push([key[1] ?? key[0], this.value(depth)]);
      }
    }
    return new JsonNode({ entries }, originOf(this.source, start, this.at));
  }

  private value(depth: number): JsonNode {
    const start = this.at;
    const opening = this.next;
    if (opening !== '{' && opening !== '[') return this.scalar();
    if (depth >= MAX_JSON_DEPTH) {
      const params = { format: 'HOCON', limit: String(MAX_JSON_DEPTH) };
      this.findings.push({ code: 'nested-too-deep', params, offset: originOf(this.source, start, start)[0] });
      this.at = this.source.text.length;
      return this.scalar();
    }
    this.at++;
    if (opening === '{') return this.object(start, '}', depth + 1);
    const items: JsonNode[] = [];
    while (this.continues(']')) {
      const before = this.at;
      const item = this.value(depth + 1);
      if (this.at > before) items.push(item);
      else this.skip();
    }
    return new JsonNode(items, originOf(this.source, start, this.at));
  }

  private scalar(): JsonNode {
    const start = this.at;
    const pieces: MappedText[] = [];
    for (let piece = this.match(PIECE); piece; piece = this.match(PIECE)) {
      const quotes = piece[1] !== undefined ? 3 : piece[2] !== undefined ? 1 : 0;
      const isLast = quotes === 0 && this.next !== '"';
      const end = isLast ? piece.index + piece[0].trimEnd().length : this.at - quotes;
      const text = sliceMapped(this.source, piece.index + quotes, end);
      pieces.push(quotes === 1 ? unescapeJson(text) : text);
    }
    const isNull = this.source.text.slice(start, this.at).trim() === 'null';
    return new JsonNode(
      pieces.length > 0 && !isNull ? () => joinMapped(pieces) : undefined,
      originOf(this.source, start, this.at),
    );
  }

  /** Passes over space, and over the closing mark if that comes next. */
  private continues(closing: string): boolean {
    this.match(BLANK);
    if (this.next === closing) this.at += closing.length;
    else if (this.next === '') this.fail();
    else return true;
    return false;
  }

  private skip(): void {
    this.fail();
    this.at++;
  }

  private fail(): void {
    if (this.findings.length === 0) this.findings.push(malformed('HOCON', this.source, this.at));
  }

  private match(sticky: RegExp): RegExpExecArray | null {
    sticky.lastIndex = this.at;
    const match = sticky.exec(this.source.text);
    if (match) this.at = sticky.lastIndex;
    return match;
  }
}
