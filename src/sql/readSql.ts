import { type DialectName, isDialectName } from '../model/dialectNames';
import { type MappedText, replaceMapped } from '../model/mappedText';
import { because } from '../model/messages/catalog';
import type { Step } from '../model/program';
import type { Finding, Reading, ReadOptions } from '../model/reading';
import { dialectNamed } from './dialects/dialects';
import { rankDialects } from './script/detect/rankDialects';
import { Parsers } from './script/Parsers';
import { holdsSql } from './script/prose';
import { readScript } from './script/readScript';
import { renderings, withoutRepeats } from './script/renderings';
import { type FileState, ScriptReader } from './script/ScriptReader';
import { substituteVariables } from './script/variables/substituteVariables';
import { Variables } from './script/variables/Variables';

/** Between them these have every common way to quote and comment. */
const LAST_RESORTS: DialectName[] = ['ansi', 'spark', 'mysql', 'postgresql', 'tsql'];
const RUNNERS_UP_TRIED = 2;

/** MySQL runs what stands between the marks of `/*!50001 … *\/`. */
const VERSION_MARK = /\/\*M?!\d{5,6}|\*\//g;

/** Reads a whole script, in a file or embedded in one. Spans and offsets are those of the user's file. */
export async function readSql(original: MappedText, options: ReadOptions): Promise<Reading> {
  const promisesSql = options.extension !== 'txt' && options.extension !== '';
  if (!promisesSql && !holdsSql(original.text)) return { steps: [], findings: [], skipped: because('holds-no-sql') };

  const ranked = isDialectName(options.dialect) ? [options.dialect] : rankDialects(original.text, options.extension);
  const [name = 'ansi', ...fallbacks] = new Set([...ranked.slice(0, 1 + RUNNERS_UP_TRIED), ...LAST_RESORTS]);
  const findings: Finding[] = [];
  const parsers = new Parsers();
  const file: FileState = {
    dialect: dialectNamed(name),
    parser: await parsers.load(name),
    parsers,
    fallbacks,
    findings,
  };

  const variables = new Variables(options.variables);
  const steps: Step[][] = [];
  for (const rendering of await renderings(original, options, findings)) {
    variables.startOver();
    const source = substituteVariables(withoutVersionMarks(rendering), variables, name, findings);
    steps.push(await readScript(new ScriptReader(source, file), file, variables));
  }

  const reading: Reading = { steps: withoutRepeats(steps), findings, dialect: name };
  const defines = variables.definedBefore();
  if (Object.keys(defines).length > 0) reading.defines = defines;
  if (variables.unresolved.size > 0) reading.placeholders = [...variables.unresolved];
  return reading;
}

function withoutVersionMarks(source: MappedText): MappedText {
  if (!/\/\*M?!\d/.test(source.text)) return source;
  let isOpen = false;
  return replaceMapped(source, VERSION_MARK, ([mark]) => {
    const wasOpen = isOpen;
    isOpen = mark !== '*/';
    return wasOpen || isOpen ? ' '.repeat(mark.length) : undefined;
  });
}
