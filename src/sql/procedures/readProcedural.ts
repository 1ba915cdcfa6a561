import type { Step } from '../../model/program';
import type { Script } from '../script/script';

/** Reads the routine, block or control statement that starts at the next token, if one does. */
export function readProcedural(_script: Script): Step[] | undefined {
  return undefined;
}
