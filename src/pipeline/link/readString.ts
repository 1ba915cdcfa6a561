import { cached } from '../../model/cached';
import { escapeRegExp } from '../../model/escapeRegExp';
import type { Span } from '../../model/lineage';
import { type MappedText, replaceMapped } from '../../model/mappedText';
import type { Reading, ReadOptions } from '../../model/reading';
import { BLANK, namesSecret } from '../../model/secrets';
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
  const source = run.files.localise(withoutSecrets(run, text), at.file, span);
  const key = source.pieces.reduce(
    (places, { at, origin }) => `${places} ${at} ${origin[0]} ${origin[1]}`,
    JSON.stringify(options),
  );
  const { strings, services } = run.linker;
  run.root.output.repeats = true;
  const byPlace = cached(strings, source.text, () => new Map());
  return { reading: await cached(byPlace, key, () => services.readSql(source, options)), at };
}

/** Once a password is pasted into SQL, only the name of the variable that it came from shows what it is. */
function withoutSecrets({ root, linker }: Run, text: MappedText): MappedText {
  const given = [...linker.variables].flatMap(([name, value]) => (value && namesSecret(name) ? value : []));
  const secrets = [...root.secrets, ...given].filter((secret) => text.text.includes(`'${secret}'`));
  if (secrets.length === 0) return text;
  return replaceMapped(text, new RegExp(`'(?:${secrets.map(escapeRegExp).join('|')})'`, 'g'), () => `'${BLANK}'`);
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
