import { SERVER_META, type ServedEvent, type ServedFiles, type ServedSettings } from '../../model/served';
import type { Settings } from '../../model/settings';
import { sendFiles } from '../intake/sendFiles';
import { say } from '../language/useWords';
import { notify } from '../notices/noticeStore';
import { command } from '../project/command';
import { useProject } from '../project/projectStore';
import { whileWorking } from '../shell/status';
import { serverWords } from './words';

/** Set where `upriver <paths>` serves the page. On a static host there is none, and nothing is requested. */
export const serverAddress = document.querySelector<HTMLMetaElement>(`meta[name="${SERVER_META}"]`)?.content;

let filesRevision: string | undefined;
/** The settings file as it was last read or written. */
let onDisk: ServedSettings | undefined;
let saving: Promise<unknown> = Promise.resolve();

async function request(route: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(`${serverAddress}${route}`, init);
  if (response.ok) return response;
  const { error = response.statusText } = await response.json().catch(() => ({}));
  throw new Error(error);
}

/** Loads the server's files and settings, or whatever has changed in them. */
export function openServed(): Promise<void> {
  return command(async (bench, signal) => {
    await saving;
    const isOpen = useProject.getState().project?.origin === 'server';
    const since = isOpen && filesRevision ? `?since=${encodeURIComponent(filesRevision)}` : '';
    const form = await (await request(`files${since}`, { signal })).formData();
    const changes: ServedFiles = JSON.parse(form.get('changes') as string);
    const served = await readSettings();
    const filesChanged = changes.complete || changes.paths.length + changes.removed.length > 0;
    if (isOpen ? !filesChanged && served.revision === onDisk?.revision : changes.paths.length === 0) return;

    const contents = form.getAll('file');
    await sendFiles(
      bench,
      changes.paths.map((path, index) => ({ folder: '', path, content: contents[index] })),
      signal,
    );
    const { choices } = useProject.getState().project ?? {};
    // Settings that could not be saved yet are not thrown away for a file that has not changed.
    const settings = isOpen && choices && served.revision === onDisk?.revision ? choices.settings : served.settings;
    await bench.takeServed(filesChanged ? changes : undefined, { ...served, settings });
    filesRevision = changes.revision;
    onDisk = served;
  });
}

/** A broken settings file costs only its settings. It is never written over, since no revision matches it. */
async function readSettings(): Promise<ServedSettings> {
  try {
    return await (await request('settings')).json();
  } catch (error) {
    notify(say(serverWords.notRead, { cause: (error as Error).message }), 'danger');
    return onDisk ?? { settings: {}, overrides: {}, revision: 'unread' };
  }
}

async function saveSettings(settings: Settings): Promise<void> {
  if (!onDisk || JSON.stringify(settings) === JSON.stringify(onDisk.settings)) return;
  try {
    const body = JSON.stringify({ settings, revision: onDisk.revision });
    const response = await request('settings', {
      method: 'PUT',
      headers: { 'Content-Type': 'application/json' },
      body,
    });
    onDisk = { ...onDisk, settings, revision: (await response.json()).revision };
    notify(say(serverWords.saved));
  } catch (error) {
    notify(say(serverWords.notSaved, { cause: (error as Error).message }), 'danger');
  }
}

/** Keeps the page and the files on disk in step, in both directions, for as long as the served project is open. */
export function followServer(): void {
  openServed();
  const events = new EventSource(`${serverAddress}events`);
  for (const name of ['open', 'files', 'settings'] satisfies ('open' | ServedEvent)[]) {
    events.addEventListener(name, () => {
      const { project, commands } = useProject.getState();
      if (project ? project.origin === 'server' : commands > 0 || !filesRevision) openServed();
    });
  }
  useProject.subscribe(({ project, revision }, before) => {
    if (project?.origin !== 'server' || revision === before.revision) return;
    const earlier = saving;
    saving = whileWorking(() => earlier.then(() => saveSettings(project.choices.settings)));
  });
}
