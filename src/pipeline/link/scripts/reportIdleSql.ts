import { cached } from '../../../model/cached';
import type { Span } from '../../../model/lineage';
import type { Step } from '../../../model/program';
import type { Expr } from '../../../model/query';
import { mentionsOf } from '../mentions';
import type { Output } from '../Output';
import type { Linker } from '../Root';

const MOVES_DATA = /^\s*(?:--.*\n\s*)*(?:insert\s+(?:into|overwrite)|merge\s+into)\s/i;

/**
 * A statement in a script's variable makes no edge unless something runs it. Where nothing in the project does, the
 * code that does was probably left out, which its reader should know.
 */
export function reportIdleSql({ readings }: Linker, outputs: Map<string, Output[]>): void {
  const idle = new Map<string, Set<{ name: string; span: Span }>>();
  for (const file of outputs.keys()) {
    for (const step of readings.get(file)?.dialect ? [] : (readings.get(file)?.steps ?? [])) {
      if (step.kind === 'assign' && step.value && holdsStatement(step)) {
        cached(idle, file, () => new Set()).add({ name: step.name, span: step.value.span });
      }
    }
  }
  if (idle.size === 0) return;
  for (const { statements } of [...outputs.values()].flat()) {
    for (const { file, statement } of statements) {
      for (const each of idle.get(file) ?? []) {
        if (statement.span[0] < each.span[1] && each.span[0] < statement.span[1]) idle.get(file)?.delete(each);
      }
    }
  }
  for (const [file, variables] of idle) {
    for (const { name, span } of variables) {
      outputs
        .get(file)?.[0]
        ?.findings.push({ code: 'sql-never-run', params: { name: name.replace(/.*\//, '') }, offset: span[0], file });
    }
  }
}

function holdsStatement(step: Step): boolean {
  const isStatement = (expr: Expr) => expr.kind === 'literal' && MOVES_DATA.test(expr.text?.text.slice(0, 1000) ?? '');
  return mentionsOf(step).calls.some(
    ({ name, args }) => /^(?:py:(?:setting|text|list)|sh:join)$/.test(name) && args.some(isStatement),
  );
}
