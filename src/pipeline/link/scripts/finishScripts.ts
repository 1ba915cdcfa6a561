import type { Expr } from '../../../model/query';
import { mentionsOf } from '../mentions';
import type { Linker, Root } from '../Root';

/**
 * Runs the functions of scripts that nothing has called, with unknown arguments. Those that no script mentions go
 * first, since they supply the others' arguments.
 */
export async function finishScripts(linker: Linker, roots: Map<string, Root>): Promise<void> {
  const mentioned = mentionedIn(linker, roots);
  for (const firstRound of [true, false]) {
    for (const [file, root] of roots) {
      root.guessing = true;
      // Helpers usually stand above the functions that call them. Running one may define more.
      for (let done = 0; done < root.defined.length; ) {
        const batch = root.defined.slice(done).reverse();
        done = root.defined.length;
        for (const { run, callee } of batch) {
          const name = callee.routine.name.replace(/^.*\/|\(\)$/g, '');
          const isOwn = callee.file === file || root.output.included.has(callee.file);
          if (!isOwn || name.startsWith('<') || linker.called.has(callee.routine)) continue;
          if (firstRound && (mentioned.has(name) || name.startsWith('__'))) continue;
          await (callee.runAlone?.(run) ?? run.call(callee));
          linker.called.add(callee.routine);
        }
      }
    }
  }
  for (const root of roots.values()) for (const action of root.last) await action();
}

/** What Python reads as a variable or an attribute, and the words of shell commands. */
function mentionedIn({ readings }: Linker, roots: Map<string, Root>): Set<string | undefined> {
  const word = (expr?: Expr) =>
    expr?.kind === 'literal' ? (expr.value ?? expr.text?.text) : expr?.kind === 'name' ? expr.parts[0] : undefined;
  const words = new Set<string | undefined>();
  for (const [file, { defined }] of roots) {
    const steps = defined.length > 0 ? readings.get(file)?.steps : undefined;
    for (const { name, args } of steps ? mentionsOf(steps).calls : []) {
      if (name === 'py:variable') words.add(word(args[0]));
      else if (name === 'py:method' || name === 'py:attribute') words.add(word(args[1]));
      else if (name === 'sh:command') words.add(word(args[2]));
    }
  }
  return words;
}
