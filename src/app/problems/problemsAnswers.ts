import { spreadsheet } from '../../export/csv';
import type { LineageGraph } from '../../graph/LineageGraph';
import { groupBy } from '../../model/groupBy';
import type { Problem, Severity } from '../../model/lineage';
import { explain } from '../../model/messages/catalog';
import type { Language } from '../../model/messages/wording';
import { textBlob } from '../exporting/exportAnswers';
import type { Analysis } from '../worker/Analysis';

const SEVERITIES: Severity[] = ['error', 'warning', 'info'];

const byCause = ({ lineage }: LineageGraph) => groupBy(lineage.problems, ({ code }) => code);

/** One for each cause, the gravest and commonest first. Its parameters are those that all its problems share. */
export function problemGroups(analysis: Analysis) {
  return [...analysis.once(byCause)]
    .map(([code, problems]) => {
      const { severity, params = {} } = problems[0] as Problem;
      const shared = Object.entries(params).map(([name, value]) => [
        name,
        problems.every((each) => each.params?.[name] === value) ? value : '…',
      ]);
      return { code, severity, params: Object.fromEntries(shared) as Record<string, string>, count: problems.length };
    })
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || b.count - a.count);
}

export function problemsOf(analysis: Analysis, code: string): Problem[] {
  return analysis.once(byCause).get(code) ?? [];
}

export function problemsCsv({ graph }: Analysis, language: Language): Blob {
  const rows = graph.lineage.problems.map((each) => [
    each.file,
    each.line,
    each.column,
    each.severity,
    each.code,
    explain(each, language),
  ]);
  return textBlob(spreadsheet(['file', 'line', 'column', 'severity', 'code', 'message'], rows), 'text/csv');
}
