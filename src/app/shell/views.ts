import {
  Boxes,
  CalendarClock,
  ClipboardCheck,
  Crosshair,
  FolderTree,
  GitCompareArrows,
  History,
  ListChecks,
  type LucideIcon,
  TriangleAlert,
  Workflow,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { ChangesView } from '../changes/ChangesView';
import type { Tone } from '../design/Badge';
import { LineageView } from '../explorer/LineageView';
import { FilesView } from '../files/FilesView';
import { ImpactView } from '../impact/ImpactView';
import { InventoryView } from '../inventory/InventoryView';
import type { Phrase } from '../language/phrase';
import { OverviewView } from '../overview/OverviewView';
import { ProblemsView } from '../problems/ProblemsView';
import type { Summary } from '../project/project';
import { ReviewView } from '../review/ReviewView';
import { RunsView } from '../runs/RunsView';
import { ScheduleView } from '../schedule/ScheduleView';

export interface View {
  /** As in `#view=name`. */
  name: string;
  label: Phrase;
  icon: LucideIcon;
  Component: ComponentType;
  /** Left out for a view that every project has. */
  offered?(summary: Summary): boolean;
  count?(summary: Summary): { value: number; tone: Tone };
}

/** The rail, from top to bottom. A new view is a line here, and its questions are lines in `worker/questions.ts`. */
export const VIEWS: [View, ...View[]] = [
  { name: 'lineage', label: { en: 'Lineage', zh: '血缘' }, icon: Workflow, Component: LineageView },
  { name: 'overview', label: { en: 'Overview', zh: '全景' }, icon: Boxes, Component: OverviewView },
  { name: 'impact', label: { en: 'Impact', zh: '影响' }, icon: Crosshair, Component: ImpactView },
  { name: 'inventory', label: { en: 'Inventory', zh: '盘点' }, icon: ListChecks, Component: InventoryView },
  {
    name: 'schedule',
    label: { en: 'Schedule', zh: '调度' },
    icon: CalendarClock,
    Component: ScheduleView,
    offered: ({ hasSchedule }) => hasSchedule,
  },
  {
    name: 'runs',
    label: { en: 'Runs', zh: '运行' },
    icon: History,
    Component: RunsView,
    offered: ({ runs }) => runs > 0,
    count: ({ failures }) => ({ value: failures, tone: 'danger' }),
  },
  { name: 'changes', label: { en: 'Changes', zh: '变更' }, icon: GitCompareArrows, Component: ChangesView },
  {
    name: 'review',
    label: { en: 'Review', zh: '审核' },
    icon: ClipboardCheck,
    Component: ReviewView,
    count: ({ toReview }) => ({ value: toReview, tone: 'neutral' }),
  },
  {
    name: 'problems',
    label: { en: 'Problems', zh: '问题' },
    icon: TriangleAlert,
    Component: ProblemsView,
    count: ({ errors, problems }) =>
      errors > 0 ? { value: errors, tone: 'danger' } : { value: problems, tone: 'neutral' },
  },
  { name: 'files', label: { en: 'Files', zh: '文件' }, icon: FolderTree, Component: FilesView },
];
