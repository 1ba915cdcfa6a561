import type { JobContext } from '../flow/JobContext';
import type { TextFile } from '../format';

/** No file can refer to a variable with a space in its name. */
const VARIABLE = 'result rows';
/** Branches that part and meet again can double a chain of handovers at each turn. */
const LONGEST_CHAIN = 100_000;

/** Rows that one transformation leaves for the next, as all that it takes to read the first one again. */
export interface Handover {
  path: string;
  /** The step that they reach, where it is not "Copy rows to result". */
  step?: string;
  variables: Record<string, string>;
  /** What it was given in turn. */
  given: Handover[];
}

export function handover({ path, text }: TextFile, context: JobContext, given: Handover[]): Handover {
  const { [VARIABLE]: _, ...variables } = context.passedOn;
  const takesRows = text.includes('<type>RowsFromResult</type>') && JSON.stringify(given).length < LONGEST_CHAIN;
  return { path, variables, given: takesRows ? given : [] };
}

/** Handovers travel as a variable, since a file that another runs is read again with its caller's. */
export function asVariable(handovers: Handover[]): Record<string, string> {
  return handovers.length > 0 ? { [VARIABLE]: JSON.stringify(handovers) } : {};
}

export function handoversIn(variables: Record<string, string>): Handover[] {
  return JSON.parse(variables[VARIABLE] ?? '[]');
}
