import type { MappedText } from '../../model/mappedText';
import { because, severityOf } from '../../model/messages/catalog';
import type { Execute } from '../../model/program';
import type { Reading } from '../../model/reading';
import type { Binding } from './binding';
import { type Given, giveBack } from './call';
import { textOf } from './datum';
import { type Guard, testsOf } from './guard';
import { withMarkers } from './markers';
import { mentionsOf } from './mentions';
import { dataOf, type Option, type Possible } from './possible';
import type { Run } from './Run';
import { readString } from './readString';
import { asTable } from './rows';
import { assign } from './variables';

const DYNAMIC = { dynamic: true, doubt: { confidence: 0.9, reason: because('dynamic-sql') } };

/** A string that runs a string that runs a string, and no further. */
const DEEPEST_STRING = 8;
const MOST_CHARACTERS = 1_000_000;
const LONG_STRING = 2000;

/** `DROP ${kind} ${name}` cannot parse, and could not move data whatever it dropped. */
const WITHOUT_LINEAGE = /^\s*(drop\s+\$\{[^;]*|alter\s+\$\{[^;]*\scompile\b[^;]*);?\s*$/i;

interface Candidate {
  text: MappedText;
  guard: Guard;
  variables: Map<string, Binding>;
  /** The variable inside it that stands for each bind. */
  markers: Map<string, Given>;
  reading: Reading;
  at: Run;
}

/** Runs each string that the expression may be. */
export async function runExecute(run: Run, step: Execute): Promise<void> {
  const depth = (run.dynamic?.depth ?? 0) + 1;
  if (depth > DEEPEST_STRING || !run.root.affords(run, step.span)) return;
  run.root.stringsRun++;
  const selected: Binding[] = [];
  const dynamic = { ...DYNAMIC, depth, consumed: step.rows !== undefined };
  for (const { guard, variables, markers, reading, at } of likely(await candidatesOf(run, step))) {
    const scope = run.session.variables.child();
    for (const [name, value] of variables) scope.define(name, value);
    const tests = [...at.tests, ...testsOf(guard)];
    const inside = at.with({ scope, tests, dynamic, selected: step.rows ? selected : run.selected });
    const { namespace } = run.session;
    await inside.reading(reading);
    // T-SQL's USE ends with the string.
    if (step.dialect === 'tsql') run.session.namespace = namespace;
    reportHiddenTables(inside, reading);
    for (const [name, given] of markers) {
      const value = scope.variables.get(name);
      if (value && value !== given.value) giveBack(run, given, value);
    }
  }
  if (step.rows) assign(run, step.rows, asTable(selected), { local: true });
}

async function candidatesOf(run: Run, { sql, binds = [], declares, dialect, span }: Execute): Promise<Candidate[]> {
  const { options, cut } = affordable(run, await run.bind(sql));
  if (cut) run.report({ code: 'branches-cut-off', offset: span[0] });
  const given: Given[] = [];
  for (const { name, value } of binds) given.push({ name, value: await run.consume(value), from: value.expr });
  const declared = declares && dataOf(await run.bind(declares)).map((datum) => textOf(datum).text)[0];

  const candidates: Candidate[] = [];
  for (const { datum, guard } of options) {
    const written = textOf(datum);
    const [, unknown] = /^[\s;(]*\$\{([^{}]*)\}/.exec(written.text) ?? [];
    if (unknown !== undefined && !run.linker.variables.has(unknown)) {
      run.report({ code: 'dynamic-sql-unknown', params: { name: unknown }, offset: span[0] });
    } else if (written.text.trim() !== '' && !WITHOUT_LINEAGE.test(written.text)) {
      const marked = withMarkers(run, written, given, declared);
      candidates.push({ ...marked, guard, ...(await readString(run, marked.text, span, { dialect })) });
    }
  }
  return candidates;
}

/** Once a run has read a great deal of text, only the longest of several long strings is read. */
function affordable({ root }: Run, possible: Possible): Possible {
  const length = ({ datum }: Option) => textOf(datum).text.length;
  const longest = Math.max(...possible.options.map(length));
  const isKept = (option: Option) => length(option) === longest || length(option) < LONG_STRING;
  const options = root.charactersRun > MOST_CHARACTERS ? possible.options.filter(isKept) : possible.options;
  for (const option of options) root.charactersRun += length(option);
  return { options, cut: possible.cut || options.length < possible.options.length };
}

/**
 * Branches are combined without knowing which go together, so some strings can never be built. One that does not
 * parse is taken for such, if each of its pieces is also part of one that does.
 */
function likely(candidates: Candidate[]): Candidate[] {
  const parses = ({ reading }: Candidate) => reading.findings.every(({ code }) => severityOf(code) !== 'error');
  if (candidates.every(parses)) return candidates;
  const origins = ({ text }: Candidate) => text.pieces.map(({ origin }) => origin[0]);
  const read = new Set(candidates.filter(parses).flatMap(origins));
  return candidates.filter((candidate) => parses(candidate) || !origins(candidate).every((origin) => read.has(origin)));
}

/** Once for each name in a file. */
function reportHiddenTables(run: Run, { steps }: Reading): void {
  const { hiddenTables } = run.root;
  for (const step of steps) {
    if (!('span' in step)) continue;
    for (const { written } of mentionsOf(step).tables) {
      const key = `${run.file} ${written.toLowerCase()}`;
      if (!written.includes('${') || hiddenTables.has(key)) continue;
      hiddenTables.add(key);
      run.report({ code: 'dynamic-table-unknown', params: { table: written }, offset: step.span[0] });
    }
  }
}
