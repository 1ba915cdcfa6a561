import type { Span } from '../../../model/lineage';
import type { MappedText } from '../../../model/mappedText';
import { type Datum, textOf } from '../datum';
import type { Run } from '../Run';

/** A command whose words are known, as far as they can be. */
export interface Command {
  run: Run;
  span: Span;
  /** Without its folder. */
  program: string;
  args: Datum[];
  /** Of the kind `null` where nothing is piped in. */
  input: Datum;
  /** The file that `>` sends its output to, or nothing. */
  outputFile: string;
  /** Whether its output goes to a variable, as in `count=$(…)`. */
  captured: boolean;
}

export function wordsOfCommand({ args }: Command): MappedText[] {
  return args.map(textOf);
}
