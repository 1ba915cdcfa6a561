/** All that the page can ask about the open project. Each answer is worked out beside the view that shows it. */
import { changes, changesMarkdown, changesScene } from '../changes/changesAnswers';
import { columnDetails, edgeDetails, jobDetails, pathsDetails, tableDetails } from '../details/detailsAnswers';
import type { Exploration, Move } from '../explorer/exploration';
import { explore } from '../explorer/explore';
import { exported, exportFormats } from '../exporting/exportAnswers';
import { fileList, placeholders, settingsFile } from '../files/filesAnswers';
import { impactReport, impactRows } from '../impact/impactAnswers';
import { inventoryLists } from '../inventory/inventoryAnswers';
import { overviewScene } from '../overview/overviewAnswers';
import { problemGroups, problemsCsv, problemsOf } from '../problems/problemsAnswers';
import { anchors, guesses, orphans, tagged } from '../review/reviewAnswers';
import { failures, runList, runScene, runStates, tableRuns } from '../runs/runsAnswers';
import { schedule } from '../schedule/scheduleAnswers';
import { search } from '../search/searchAnswers';
import { excerpt, sourceText } from '../source/sourceAnswers';
import { schemas, tableList } from '../tables/tablesAnswers';
import type { Analysis } from './Analysis';

export const questions = {
  anchors,
  changes,
  changesMarkdown,
  changesScene,
  columnDetails,
  edgeDetails,
  excerpt,
  explore: ({ graph }: Analysis, exploration: Exploration, move: Move) => explore(graph, exploration, move),
  exported,
  exportFormats,
  failures,
  fileList,
  guesses,
  impactReport,
  impactRows,
  inventoryLists,
  jobDetails,
  orphans,
  overviewScene,
  pathsDetails,
  placeholders,
  problemGroups,
  problemsCsv,
  problemsOf,
  runList,
  runScene,
  runStates,
  schedule,
  schemas,
  search,
  settingsFile,
  sourceText,
  tableDetails,
  tableList,
  tableRuns,
  tagged,
} satisfies Record<string, (analysis: Analysis, ...args: never[]) => unknown>;

export type Question = keyof typeof questions;
export type Arguments<Name extends Question> =
  Parameters<(typeof questions)[Name]> extends [unknown, ...infer Rest] ? Rest : [];
export type Answer<Name extends Question> = Awaited<ReturnType<(typeof questions)[Name]>>;
