import { type DialectName, isDialectName } from '../model/dialectNames';
import type { MappedText } from '../model/mappedText';
import { because } from '../model/messages/catalog';
import type { Step } from '../model/program';
import type { Finding, Reading, ReadOptions } from '../model/reading';
import { dialectNamed } from './dialects/dialects';
import { isDump } from './script/dataRows';
import { rankDialects } from './script/detect/rankDialects';
import { Parsers } from './script/Parsers';
import { holdsSql } from './script/prose';
import { readScript } from './script/readScript';
import { renderings, withoutRepeats } from './script/renderings';
import { type FileState, ScriptReader } from './script/ScriptReader';
import { unwrapped } from './script/unwrapped';
import { substituteVariables } from './script/variables/substituteVariables';
import { Variables } from './script/variables/Variables';

/** Between them these have every common way to quote and comment. */
const LAST_RESORTS: DialectName[] = ['ansi', 'spark', 'mysql', 'postgresql', 'oracle', 'tsql', 'snowflake'];
/** Elsewhere square brackets hold arrays, which T-SQL would take for a column's name. */
const NO_ARRAYS: DialectName[] = ['ansi', 'mysql', 'mariadb', 'oracle'];
const RUNNERS_UP_TRIED = 2;

/** Reads a whole script, in a file or embedded in one. Spans and offsets are those of the user's file. */
export async function readSql(original: MappedText, options: ReadOptions): Promise<Reading> {
  const promisesSql = options.extension !== 'txt' && options.extension !== '';
  if (!promisesSql && !holdsSql(original.text)) return { steps: [], findings: [], skipped: because('holds-no-sql') };

  const file = await fileStateFor(original.text, options);
  const { dialect, findings } = file;
  const variables = new Variables(options.variables);
  const isLiteral = isDump(original.text);
  const steps: Step[][] = [];
  for (const rendering of isLiteral ? [original] : await renderings(original, options, findings)) {
    variables.startOver();
    const code = unwrapped(rendering);
    const source = isLiteral ? code : substituteVariables(code, variables, dialect.name, findings);
    steps.push(await readScript(new ScriptReader(source, file), file, variables));
  }

  const reading: Reading = { steps: withoutRepeats(steps), findings, dialect: dialect.name };
  const defines = variables.definedBefore();
  if (Object.keys(defines).length > 0) reading.defines = defines;
  if (variables.unresolved.size > 0) reading.placeholders = [...variables.unresolved];
  return reading;
}

async function fileStateFor(text: string, options: ReadOptions): Promise<FileState> {
  const ranked = isDialectName(options.dialect) ? [options.dialect] : rankDialects(text, options.extension);
  const resorts = LAST_RESORTS.filter((other) => other !== 'tsql' || NO_ARRAYS.includes(ranked[0] ?? 'ansi'));
  const [name = 'ansi', ...fallbacks] = new Set([...ranked.slice(0, 1 + RUNNERS_UP_TRIED), ...resorts]);
  const parsers = new Parsers();
  const findings: Finding[] = [];
  return { dialect: dialectNamed(name), parser: await parsers.load(name), parsers, fallbacks, findings };
}
