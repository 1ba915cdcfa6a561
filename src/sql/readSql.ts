import { isDialectName } from '../model/dialectNames';
import type { MappedText } from '../model/mappedText';
import type { Step } from '../model/program';
import type { Reading, ReadOptions } from '../model/reading';
import { dialectNamed } from './dialects/dialects';
import { readProcedural } from './procedures/readProcedural';
import { Parsers } from './script/Parsers';
import { ScriptReader } from './script/ScriptReader';

/** Reads a whole script, in a file or embedded in one. Spans and offsets are those of the user's file. */
export async function readSql(source: MappedText, options: ReadOptions): Promise<Reading> {
  const dialect = dialectNamed(isDialectName(options.dialect) ? options.dialect : 'ansi');
  const parsers = new Parsers();
  const reading: Reading = { steps: [] as Step[], findings: [], dialect: dialect.name };
  const parser = await parsers.load(dialect.name);
  const script = new ScriptReader(source, { dialect, parser, parsers, fallbacks: [], findings: reading.findings });
  do {
    while (script.tokens.peek())
      for (const step of readProcedural(script) ?? script.statement()) reading.steps.push(step);
  } while (script.tokens.nextBatch());
  return reading;
}
