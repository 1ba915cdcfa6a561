/** Files that a script writes and then runs, as in `cat > /tmp/load.sql <<EOF`. Each is kept in a variable. */
import type { Span } from '../../../model/lineage';
import { concatenate, type Datum } from '../datum';
import { combine } from '../evaluate';
import { dataOf, only, type Possible } from '../possible';
import type { Run } from '../Run';
import { fileText } from '../scripts/projectTexts';
import { type Language, runText } from '../scripts/runProgram';
import { runSql, type SqlSettings } from '../scripts/runSql';

interface Launch extends SqlSettings {
  process: Run;
  /** Of a file that the script wrote. Absent for SQL. */
  language?: Language;
  /** The project may lack the file without that being a problem. */
  optional?: boolean;
}

const variableFor = (path: string) => `<file ${path.replace(/^\.\//, '')}`;

export function readFile(run: Run, path: string): Possible {
  return run.scope.get(variableFor(path)) ?? only(fileText(run, path));
}

export async function writeFile(run: Run, path: string, content: Datum, appends: boolean): Promise<void> {
  // Logs are written under every branch, and are never run.
  if (/^\/dev\/|\.(?:log|out|err)\b|log[^/]*\}$/i.test(path)) return;
  const name = variableFor(path);
  const before = appends ? run.scope.get(name) : undefined;
  run.scope.holderOf(name).define(name, before ? await combine([before, only(content)], concatenate) : only(content));
}

/** Runs a file that the script wrote, or else the project's file of that name. */
export async function runFile(
  run: Run,
  path: string,
  span: Span,
  { language, process, optional, ...settings }: Launch,
): Promise<void> {
  const written = run.scope.get(variableFor(path));
  const { variables, dialect } = settings;
  if (!written) {
    if ((optional || run.root.guessing) && run.files.find(path, run.file) === undefined) return;
    await process.steps([{ kind: 'include', path, variables, dialect, span }]);
    return;
  }
  for (const datum of dataOf(written)) {
    if (datum.kind !== 'text') continue;
    await (language
      ? runText(process, language, datum.text, span, variables)
      : runSql(process, datum.text, span, settings));
  }
}
