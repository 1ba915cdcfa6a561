import { restage } from '../explorer/explorerStore';
import { say } from '../language/useWords';
import { notify } from '../notices/noticeStore';
import { command } from '../project/command';
import type { Origin, ProjectEntry } from '../project/project';
import { useProject } from '../project/projectStore';
import { openProject } from '../project/savedProjects';
import type { PickedFile } from './pickedFile';
import { sendFiles } from './sendFiles';
import { intakeWords } from './words';

/** What to call some files: their folder or, failing that, the first of them. */
export function nameOf(files: PickedFile[]): string {
  return files.find(({ folder }) => folder)?.folder ?? files[0]?.path ?? '';
}

/** Adds files to the open project, or starts a project with them. */
export async function takeIn(
  gather: () => PickedFile[] | Promise<PickedFile[]>,
  origin: Origin = 'files',
): Promise<void> {
  const before = useProject.getState();
  await command(async (bench, signal) => {
    useProject.setState({ progress: { stage: 'opening', done: 0, total: 0 } });
    const files = await gather();
    if (files.length === 0) return notify(say(intakeWords.noFiles), 'warning');
    await sendFiles(bench, files, signal);
    await bench.takeIn(origin === 'sample' ? say(intakeWords.sampleName) : nameOf(files), origin);
  });
  const now = useProject.getState();
  if (!now.project || !before.project || now.opening !== before.opening) return;
  restage({ kind: 'start' }, { kind: 'fresh' });
  if (now.project.choices.edits.size < before.project.choices.edits.size) {
    useProject.setState({ undoable: [...now.undoable, before.project.choices], redoable: [] });
    notify(say(intakeWords.editsReplaced), 'warning');
  }
}

/** One copy of the sample is enough. Deleting it brings a fresh one. */
export function openSample(saved: ProjectEntry[]): Promise<void> {
  const sample = saved.find(({ origin }) => origin === 'sample');
  return sample ? openProject(sample.id) : takeIn(async () => (await import('./sampleFiles')).sampleFiles, 'sample');
}
