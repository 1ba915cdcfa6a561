import type { Span } from '../../model/lineage';
import type { MappedText } from '../../model/mappedText';
import type { Reading, ReadOptions } from '../../model/reading';
import { cached } from './identity';
import type { Run } from './Run';

/**
 * Reads a string as SQL, without running it: `at.reading(reading)` does that. `at` is where the string is written,
 * so that the SQL handed to a helper such as `run_sql(text)` belongs to its caller.
 */
export async function readString(
  run: Run,
  text: MappedText,
  span: Span,
  options: Partial<ReadOptions> = {},
): Promise<{ reading: Reading; at: Run }> {
  const at = whereWritten(run, text);
  const source = run.files.localise(text, at.file, span);
  const key = JSON.stringify([options, source.pieces]) + source.text;
  const { strings, services } = run.linker;
  run.root.output.repeats = true;
  return { reading: await cached(strings, key, () => services.readSql(source, options)), at };
}

function whereWritten(run: Run, text: MappedText): Run {
  const home = run.files.homeOf(text);
  if (!home) return run;
  const { file, offset } = home;
  const holds = ({ container }: Run) => !container || (container.span[0] <= offset && offset < container.span[1]);
  const writer = [...run.callers()].find((caller) => caller.file === file && holds(caller));
  if (!writer || run.container?.kind === 'task') return run.with({ file });
  return run.with({ file, container: writer.container, tempOwner: writer.tempOwner, tests: writer.tests });
}
