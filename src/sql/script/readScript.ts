import { originOf, sliceMapped } from '../../model/mappedText';
import type { Step } from '../../model/program';
import type { Show } from '../../model/statement';
import { readProcedural } from '../procedures/readProcedural';
import type { Token } from '../scan/token';
import { type ClientCommand, clientCommandAt } from './clientCommands';
import { skipDataRows } from './dataRows';
import { endOfProse, isSentenceAt } from './prose';
import type { FileState, ScriptReader } from './ScriptReader';
import { isStatementWord } from './statementWords';
import { excerpt, matchAt } from './textAt';
import type { Variables } from './variables/Variables';

/** These take about 1.5 GB. */
const MOST_STATEMENTS = 200_000;
const EXECUTE_RESULT = /\s*\\gexec\b/y;

/** Reads a script from top to bottom, as a client would run it. */
export async function readScript(script: ScriptReader, file: FileState, variables: Variables): Promise<Step[]> {
  const { tokens } = script;
  const steps: Step[] = [];
  do {
    for (let first = tokens.peek(); first; first = tokens.peek()) {
      if (steps.length >= MOST_STATEMENTS) {
        script.report('too-many-statements', first.start, { limit: `${MOST_STATEMENTS}` });
        return steps;
      }
      const findingsBefore = file.findings.length;
      const { unterminatedUntil } = script;
      const read = readNext(script, first, variables);
      if (file.parsers.wanted) {
        await file.parsers.load(file.parsers.wanted);
        file.findings.length = findingsBefore;
        script.unterminatedUntil = unterminatedUntil;
        tokens.position = first.start;
        continue;
      }
      script.rowChanges.note(read);
      const isExecuted = matchAt(EXECUTE_RESULT, script.source.text, tokens.position);
      for (const step of read) steps.push(isExecuted && step.kind === 'show' ? executeRows(step) : step);
      if (tokens.position <= first.start) tokens.position = first.end;
      skipDataRows(script.source.text, first, tokens);
    }
  } while (tokens.nextBatch());
  return steps;
}

/** psql's `\gexec` runs what the query before it selects. */
function executeRows({ query, dialect, span }: Show): Step {
  const name = 'selected sql';
  const execute: Step = { kind: 'execute', sql: { kind: 'name', parts: [name], span }, dialect, span };
  return { kind: 'block', body: [{ kind: 'fetch', into: [name], from: query, dialect, span }, execute] };
}

/** The first words of most statements, which no client takes for its own. */
const SURELY_SQL = new Set(['INSERT', 'SELECT', 'WITH', 'UPDATE', 'MERGE', 'DROP', 'CREATE', 'ALTER']);

function readNext(script: ScriptReader, first: Token, variables: Variables): Step[] {
  const { text } = script.source;
  if (first.word === ';') return script.statement();
  const command = SURELY_SQL.has(first.word) ? undefined : clientCommandAt(text, first.start);
  if (command) {
    script.tokens.position = command.end;
    return obey(command, first.start, script, variables);
  }
  const isSentence = isSentenceAt(text, first.start);
  const procedural = isSentence ? undefined : readProcedural(script);
  if (procedural) return procedural;

  const mayBeSql = first.word === '(' || isStatementWord(first.word) || text.startsWith('/*', first.start);
  const proseEnd = mayBeSql && !isSentence ? undefined : endOfProse(text, first.start);
  if (proseEnd === undefined) return script.statement();
  const passed = excerpt(text, first.start, proseEnd);
  if (first.word.startsWith('${')) script.report('placeholder-left-out', first.start, { placeholder: passed });
  else script.report('text-passed-over', first.start, { text: passed });
  script.tokens.position = proseEnd;
  return [];
}

function obey(command: ClientCommand, start: number, script: ScriptReader, variables: Variables): Step[] {
  switch (command.kind) {
    case 'include': {
      const args = command.args.map((value, index) => [`${index + 1}`, value]);
      const inherited = { ...variables.inForceAt(start), ...Object.fromEntries(args) };
      const span = originOf(script.source, start, command.end);
      return [{ kind: 'include', path: command.path, variables: inherited, span }];
    }
    case 'copy':
      return script.over(sliceMapped(script.source, start + 1, command.end)).statement();
    case 'delimiter':
      script.tokens.delimiter = command.mark;
      return [];
    case 'other':
      return [];
  }
}
