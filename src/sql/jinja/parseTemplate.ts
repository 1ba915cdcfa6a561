import type { Span } from '../../model/lineage';
import { withinLimit } from './limits';
import { parseExpression, parseFilter, parseFilters, parseOperators, parseTuple } from './parseExpression';
import type { Expression, Macro, Node, Target } from './syntax';
import { TagReader } from './TagReader';
import { TemplateError } from './TemplateError';

const TAG_START = /\{[{%#][-+]?/g;
const RAW_END = /\{%[-+]?\s*endraw\s*[-+]?%\}/g;
const NAMED_BLOCKS = ['block', 'snapshot', 'test', 'data_test', 'materialization', 'docs', 'autoescape'];

/**
 * Parses Jinja, with the tags that dbt adds. It throws a TemplateError.
 *
 * The JavaScript ports of Jinja do not serve here: @huggingface/jinja keeps no positions, Nunjucks has no slices,
 * and each rejects valid dbt macros.
 */
export function parseTemplate(text: string): Node[] {
  return new TemplateParser(text).body().nodes;
}

class TemplateParser {
  private position = 0;
  /** Where the current tag opens. */
  private start = 0;
  private trimNext = false;
  private depth = 0;

  constructor(private readonly text: string) {}

  /** Reads nodes up to one of the `closers`, and gives that tag unread. */
  body(...closers: string[]): { nodes: Node[]; closer?: TagReader } {
    withinLimit('nesting', ++this.depth);
    const nodes: Node[] = [];
    let closer: TagReader | undefined;
    while (!closer) {
      const opener = this.textUntil(TAG_START, nodes);
      if (!opener) break;
      if (opener[1] === '#') {
        this.skipComment();
        continue;
      }
      const tag = new TagReader(this.text, this.position);
      if (opener[1] === '{') nodes.push({ kind: 'print', value: parseTuple(tag), span: this.close(tag, '}}') });
      else if (tag.sees(...closers)) closer = tag;
      else this.statement(tag, nodes);
    }
    this.depth--;
    return { nodes, closer };
  }

  /** Adds the text before the next match, and gives the match. */
  private textUntil(pattern: RegExp, nodes: Node[]): string | undefined {
    pattern.lastIndex = this.position;
    const match = pattern.exec(this.text);
    this.start = match?.index ?? this.text.length;
    let text = this.text.slice(this.position, this.start);
    if (this.trimNext) text = text.trimStart();
    const from = this.start - text.length;
    if (match?.[0][2] === '-') text = text.trimEnd();
    if (text !== '') nodes.push({ kind: 'text', text, span: [from, from + text.length] });
    this.position = this.start + (match?.[0].length ?? 0);
    return match?.[0];
  }

  private skipComment(): void {
    const end = this.text.indexOf('#}', this.position);
    if (end < 0) throw new TemplateError('template-syntax', { found: '{#' }, this.start);
    this.trimNext = end > this.position && this.text[end - 1] === '-';
    this.position = end + 2;
  }

  private close(tag: TagReader, closer = '%}'): Span {
    if (closer === '%}') tag.accept(':');
    if (tag.kind !== 'end' || !tag.token.endsWith(closer)) tag.fail();
    this.trimNext = tag.token[0] === '-';
    this.position = tag.end;
    return [this.start, tag.end];
  }

  private skip(tag: TagReader): Span {
    while (tag.kind !== 'end') tag.take();
    return this.close(tag);
  }

  /** Reads a block's body after its opening tag, up to its end tag or to one of its `parts`. */
  private blockBody(keyword: string, [start]: Span, ...parts: string[]): { nodes: Node[]; next?: TagReader } {
    const { nodes, closer } = this.body(`end${keyword}`, ...parts);
    if (!closer) throw new TemplateError('template-syntax', { found: `{% ${keyword} %}` }, start);
    if (closer.sees(...parts)) return { nodes, next: closer };
    this.skip(closer);
    return { nodes };
  }

  private statement(tag: TagReader, nodes: Node[]): void {
    if (tag.accept('raw')) {
      const [start] = this.close(tag);
      const end = this.textUntil(RAW_END, nodes);
      if (!end) throw new TemplateError('template-syntax', { found: '{% raw %}' }, start);
      this.trimNext = end.endsWith('-%}');
    } else if (tag.sees('import', 'from', 'extends')) this.skip(tag);
    else nodes.push(this.node(tag));
  }

  private node(tag: TagReader): Node {
    if (tag.accept('if')) return this.ifNode(tag);
    if (tag.accept('for')) return this.forNode(tag);
    if (tag.accept('set')) return this.setNode(tag);
    if (tag.accept('call')) return this.callNode(tag);
    if (tag.accept('with')) return this.withNode(tag);
    if (tag.accept('do')) return { kind: 'do', value: parseTuple(tag), span: this.close(tag) };
    if (tag.accept('print')) return { kind: 'print', value: parseTuple(tag), span: this.close(tag) };
    if (tag.accept('break')) return { kind: 'break', span: this.close(tag) };
    if (tag.accept('continue')) return { kind: 'continue', span: this.close(tag) };
    if (tag.accept('include')) {
      const args = [{ value: parseExpression(tag) }];
      const value: Expression = { kind: 'call', callee: { kind: 'name', name: 'include' }, args };
      return { kind: 'print', value, span: this.skip(tag) };
    }
    if (tag.accept('filter')) return this.capturing(tag, 'filter', (of) => parseFilters(tag, parseFilter(tag, of)));
    if (tag.accept('macro')) {
      const [name, params, span] = [tag.name(), parseParams(tag), this.close(tag)];
      return { kind: 'macro', name, macro: { params, body: this.blockBody('macro', span).nodes }, span };
    }
    if (!tag.sees(...NAMED_BLOCKS)) tag.fail();
    const [keyword, name, span] = [tag.take(), tag.name(), this.skip(tag)];
    return { kind: 'block', tag: keyword, name, body: this.blockBody(keyword, span).nodes, span };
  }

  private ifNode(first: TagReader): Node {
    const tests = [parseTuple(first)];
    const bodies: Node[][] = [];
    const span = this.close(first);
    for (;;) {
      const { nodes, next } = this.blockBody('if', span, ...(tests.length > bodies.length ? ['elif', 'else'] : []));
      bodies.push(nodes);
      if (!next) return { kind: 'if', tests, bodies, span };
      if (next.take() === 'elif') tests.push(parseTuple(next));
      this.close(next);
    }
  }

  private forNode(tag: TagReader): Node {
    const target = parseTarget(tag);
    tag.expect('in');
    const items = parseTuple(tag, parseOperators);
    const test = tag.accept('if') ? parseExpression(tag) : undefined;
    tag.accept('recursive');
    const span = this.close(tag);
    const { nodes: body, next } = this.blockBody('for', span, 'else');
    if (next) this.skip(next);
    return { kind: 'for', target, items, test, body, otherwise: next ? this.blockBody('for', span).nodes : [], span };
  }

  private setNode(tag: TagReader): Node {
    const target = parseTarget(tag);
    if (tag.accept('=')) return { kind: 'set', target, value: parseTuple(tag), span: this.close(tag) };
    return { ...this.capturing(tag, 'set', (of) => parseFilters(tag, of)), kind: 'set', target };
  }

  private callNode(tag: TagReader): Node {
    const params = tag.sees('(') ? parseParams(tag) : [];
    const value = parseExpression(tag);
    if (value.kind !== 'call') tag.fail();
    const span = this.close(tag);
    const macro = { params, body: this.blockBody('call', span).nodes };
    value.args.push({ name: 'caller', value: { kind: 'caller', macro } });
    return { kind: 'print', value, span: [span[0], this.position] };
  }

  private withNode(tag: TagReader): Node {
    const sets: Node[] = [];
    while (tag.kind !== 'end') {
      const target = { name: tag.name() };
      tag.expect('=');
      sets.push({ kind: 'set', target, value: parseExpression(tag), span: [this.start, tag.end] });
      tag.accept(',');
    }
    const span = this.close(tag);
    return { kind: 'block', tag: 'with', body: sets.concat(this.blockBody('with', span).nodes), span };
  }

  /** A block whose text goes through the filters in its opening tag. */
  private capturing(tag: TagReader, keyword: string, filtered: (of: Expression) => Expression) {
    const capture: Expression = { kind: 'capture', body: [] };
    const value = filtered(capture);
    const [start] = this.close(tag);
    capture.body = this.blockBody(keyword, [start, start]).nodes;
    const span: Span = [start, this.position];
    return { kind: 'print' as const, value, span };
  }
}

function parseParams(tag: TagReader): Macro['params'] {
  tag.expect('(');
  return tag.listUntil(')', () => ({ name: tag.name(), default: tag.accept('=') ? parseExpression(tag) : undefined }));
}

function parseTarget(tag: TagReader): Target {
  const targets: Target[] = [];
  do {
    if (tag.accept('(')) {
      targets.push(tag.nested(() => parseTarget(tag)));
      tag.expect(')');
    } else targets.push({ name: tag.name(), attribute: tag.accept('.') ? tag.name() : undefined });
  } while (tag.accept(','));
  return targets.length === 1 && targets[0] ? targets[0] : targets;
}
