import type { HereDoc, ParameterExpansionPart, ParsedScript, Word, WordPart } from 'unbash';
import type { Span } from '../../model/lineage';
import { type MappedText, originOf, replaceMapped, sliceMapped, standIn } from '../../model/mappedText';
import type { Step } from '../../model/program';
import type { Expr } from '../../model/query';
import { literal, scriptCall, variable } from '../scriptCall';

export interface Range {
  pos: number;
  end: number;
}

/** What a backslash escapes depends on the quotes around it. */
const ESCAPES = { bare: /\\([\s\S])/g, quoted: /\\([$`"\\\n])/g, heredoc: /\\([$`\\\n])/g };
type Quoting = keyof typeof ESCAPES;

const MOST_BRACE_WORDS = 256;

/** Lowers shell words to expressions that give text, or lists of text where the shell would split them. */
export class WordLowering {
  constructor(
    private readonly source: MappedText,
    private readonly lowerScript: (script: ParsedScript, span: Span) => Step[],
  ) {}

  span({ pos, end }: Range): Span {
    const last = this.source.text.length;
    return originOf(this.source, Math.min(pos, last), Math.min(end, last));
  }

  call(name: string, args: Expr[], at: Range, body?: Step[]): Expr {
    return scriptCall(`sh:${name}`, args, this.span(at), body);
  }

  /** One string, as the right side of an assignment is. */
  text(word: Range & Pick<Word, 'parts'>, quoting: Quoting = 'bare'): Expr {
    if (!word.parts) return this.unescaped(word, quoting);
    const parts = word.parts.flatMap((part) => this.part(part, quoting));
    return this.call('join', parts, word);
  }

  /** A command's arguments. Each expression gives one, or a list of them. */
  fields(word: Word): Expr[] {
    if (!word.parts) return [this.unescaped(word, 'bare')];
    let spellings: Expr[][] = [[]];
    for (const part of word.parts) {
      const choices = part.type === 'BraceExpansion' && !part.parts ? braceChoices(part.text) : [];
      if (choices.length > 0 && choices.length * spellings.length <= MOST_BRACE_WORDS) {
        const span = this.span(part);
        spellings = spellings.flatMap((start) => choices.map((text) => [...start, literal(standIn(text, span))]));
        continue;
      }
      const splits = part.type.endsWith('Expansion');
      for (const expr of this.part(part, 'bare')) {
        for (const spelling of spellings) spelling.push(splits ? this.call('split', [expr], part) : expr);
      }
    }
    return spellings.map((parts) => this.call('fields', parts, word));
  }

  heredoc({ body, delimiter }: HereDoc): Expr {
    if (delimiter?.quoted) return literal(sliceMapped(this.source, body.pos, body.end));
    return this.text(body, 'heredoc');
  }

  private part(part: WordPart, quoting: Quoting): Expr[] {
    switch (part.type) {
      case 'SingleQuoted':
        if (quoting !== 'bare') return [this.unescaped(part, quoting)];
        return [literal(sliceMapped(this.source, part.pos + 1, Math.max(part.pos + 1, part.end - 1)))];
      case 'AnsiCQuoted':
        return [literal(standIn(part.value, this.span(part)))];
      case 'DoubleQuoted':
      case 'LocaleString':
        return part.parts.length === 0 ? [literal('')] : part.parts.flatMap((inner) => this.part(inner, 'quoted'));
      case 'SimpleExpansion':
        return [this.parameter(part.text.slice(1), part)];
      case 'ParameterExpansion':
        return [this.expansion(part, quoting)];
      case 'CommandExpansion':
        return [this.call('capture', [], part, part.script ? this.lowerScript(part.script, this.span(part)) : [])];
      case 'ProcessSubstitution':
        return [this.call('pipe', [], part, part.script ? this.lowerScript(part.script, this.span(part)) : [])];
      case 'ArithmeticExpansion':
        return [this.call('unknown', [], part)];
      default:
        return [this.unescaped(part, quoting)];
    }
  }

  private expansion(part: ParameterExpansionPart, quoting: Quoting): Expr {
    const { parameter, prefix, index, operation } = part;
    // `${hivevar:day}` and `${system.biz.date}` are meant for another tool.
    if (/^\$\{\w+(\.[\w.]+|:[a-z][\w.]*)\}$/i.test(part.text)) return this.unescaped(part, quoting);
    let value = index ? variable(parameter, this.span(part)) : this.parameter(parameter, part);
    if (parameter === 'BASH_SOURCE') value = this.call('script', [], part);
    else if (index && /^[@*]$/.test(index.text)) value = this.call(prefix === '!' ? 'keys' : 'items', [value], part);
    else if (index) value = this.call('item', [value, this.text(index)], part);
    else if (prefix === '!') value = this.call('indirect', [value], part);
    if (prefix === '#') return this.call('unknown', [], part);
    if (!operation) return value;

    const text = (word?: Word) => (word ? this.text(word, quoting) : literal(''));
    const edit = (name: string, ...words: (Word | undefined)[]) =>
      this.call(name, [value, literal(operation.operator), ...words.map(text)], part);
    switch (operation.type) {
      case 'Default':
        return this.call(
          'default',
          [value, literal(operation.operator), text(operation.operand), literal(parameter)],
          part,
        );
      case 'Remove':
        return edit('remove', operation.operand);
      case 'Replace':
        return edit('replace', operation.pattern, operation.replacement);
      case 'Slice':
        return edit('slice', operation.offset, operation.length);
      case 'CaseModification':
        return edit('recase');
      default:
        return value;
    }
  }

  private parameter(name: string, at: Range): Expr {
    const args = variable('@', this.span(at));
    if (name === '0' || name === 'BASH_SOURCE') return this.call('script', [], at);
    if (name === '@') return this.call('items', [args], at);
    if (name === '*') return this.call('join', [args], at);
    if (/^\d+$/.test(name)) return this.call('argument', [args, literal(name)], at);
    if (name === '$') return this.call('unknown', [literal('pid')], at);
    return /^\w/.test(name) ? this.call('variable', [variable(name, this.span(at))], at) : this.call('unknown', [], at);
  }

  private unescaped({ pos, end }: Range, quoting: Quoting): Expr {
    const raw = sliceMapped(this.source, pos, end);
    return literal(replaceMapped(raw, ESCAPES[quoting], ([, escaped]) => (escaped === '\n' ? '' : escaped)));
  }
}

/** `{a,b}` and `{1..3}`. Anything more elaborate stays as it is written. */
function braceChoices(text: string): string[] {
  const [, first = '', last = ''] = /^\{(\d{1,9})\.\.(\d{1,9})\}$/.exec(text) ?? [];
  if (first === '') return /^\{[^{}]*,[^{}]*\}$/.test(text) ? text.slice(1, -1).split(',') : [];
  const length = Number(last) - Number(first) + 1;
  if (length > MOST_BRACE_WORDS) return ['${value}'];
  const width = first.startsWith('0') ? first.length : 0;
  return Array.from({ length }, (_, step) => String(Number(first) + step).padStart(width, '0'));
}
