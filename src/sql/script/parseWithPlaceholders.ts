import type { MappedText } from '../../model/mappedText';
import type { Step } from '../../model/program';
import type { StatementParser } from '../parse/StatementParser';
import { isPlaceholder, type Token } from '../scan/token';
import type { Failure } from './diagnose';

export type Outcome = { ok: true; steps: Step[]; leftOut: Token[] } | ({ ok: false } & Failure);

const MOST_REPAIRS = 20;

/**
 * Parses a statement in which a placeholder, scanned as a name, may stand for something else: a number in
 * `LIMIT ${n}`, a string in `LOCATION ${path}`, or a whole clause in `WHERE a = 1 ${more}`, which is left out.
 */
export function parseWithPlaceholders(parser: StatementParser, source: MappedText, original: Token[]): Outcome {
  const first = parser.statement(source, original);
  if (first.ok) return { ok: true, steps: first.value, leftOut: [] };

  const leftOut: Token[] = [];
  let best = { tokens: original, stuckAt: first.stuckAt };
  for (let round = 0; round < MOST_REPAIRS && !first.tooComplex; round++) {
    const { tokens, stuckAt } = best;
    // The parser may get some way past a placeholder, taking it for an alias, before it is stuck.
    const at = tokens.findLastIndex((token, index) => index <= stuckAt && isPlaceholder(token));
    const placeholder = tokens[at];
    if (!placeholder) break;

    const standIns = [
      [{ ...placeholder, kind: 'number', word: '', name: '' }],
      [{ ...placeholder, kind: 'string', word: '', name: '' }],
      [],
    ];
    let reached = tokens[stuckAt]?.start ?? Infinity;
    for (const standIn of standIns as Token[][]) {
      const repaired = tokens.toSpliced(at, 1, ...standIn);
      const parsed = parser.statement(source, repaired);
      if (parsed.ok)
        return { ok: true, steps: parsed.value, leftOut: standIn[0] ? leftOut : [...leftOut, placeholder] };
      const offset = repaired[parsed.stuckAt]?.start ?? Infinity;
      if (offset <= reached) continue;
      reached = offset;
      best = { tokens: repaired, stuckAt: parsed.stuckAt };
    }
    if (best.tokens === tokens) break;
    if (best.tokens.length < tokens.length) leftOut.push(placeholder);
  }
  return { ...first, stuckAt: best.stuckAt + leftOut.length };
}
