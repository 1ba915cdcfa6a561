import type { Finding } from '../../model/reading';
import type { Host } from './Evaluator';
import { Guesses } from './Guesses';
import { findingOf, Interpreter } from './Interpreter';

/**
 * Calls `render` with a fresh interpreter until every branch on an unknown value has been rendered. A rendering that
 * fails ends the series, and those before it stand.
 */
export function renderBranches<Rendering>(
  host: Host,
  render: (interpreter: Interpreter) => Rendering,
): { renderings: Rendering[]; findings: Finding[] } {
  const guesses = new Guesses();
  const renderings: Rendering[] = [];
  let steps = 0;
  do {
    const interpreter = new Interpreter(host, guesses, steps);
    try {
      renderings.push(render(interpreter));
    } catch (thrown) {
      return { renderings, findings: [findingOf(thrown, interpreter.span[0])] };
    }
    steps = interpreter.steps;
  } while (guesses.advance());
  return { renderings, findings: guesses.unfinished ? [{ code: 'template-branches', offset: 0 }] : [] };
}
