import type { Linker, Root } from '../Root';
import { Vocabulary } from './Vocabulary';

/** A test runner calls the functions in these, with made-up tables. */
const TESTS = /(?:^|\/)(?:tests?\/(?:.*\/)?(?:test_[^/]*|[^/]*_test)|conftest)\.py$/;

/**
 * Runs the functions of scripts that nothing has called, with unknown arguments. Those that no script mentions go
 * first, since they supply the others' arguments.
 */
export async function finishScripts(linker: Linker, roots: Map<string, Root>): Promise<void> {
  const scripts = [...roots].filter(([file, { defined }]) => defined.length > 0 && !TESTS.test(file));
  const vocabulary = new Vocabulary(scripts.map(([file]) => linker.readings.get(file)?.steps ?? []));
  for (const firstRound of [true, false]) {
    for (const [file, root] of scripts) {
      // Helpers usually stand above the functions that call them. Running one may define more.
      for (let done = 0; done < root.defined.length; ) {
        const batch = root.defined.slice(done).reverse();
        done = root.defined.length;
        for (const { run, callee } of batch) {
          const { routine } = callee;
          const isOwn = callee.file === file || root.output.included.has(callee.file);
          if (!isOwn || routine.name.startsWith('<') || linker.called.has(routine)) continue;
          if (!vocabulary.mayTouchData(routine) || (firstRound && vocabulary.isMentioned(routine))) continue;
          root.startGuessing();
          await run.callAlone(callee);
          linker.called.add(routine);
        }
      }
    }
  }
  for (const [, root] of scripts) root.startGuessing();
  for (const root of roots.values()) for (const action of root.last) await action();
}
