import { readSettings, writeSettings } from '../../graph/documents/settingsFile';
import type { ServedSettings } from '../../model/served';
import { writeWhole } from '../writeWhole';
import { HttpError, type Route } from './route';

export const readSettingsRoute: Route = {
  method: 'GET',
  path: '/api/settings',
  async answer(_request, project) {
    const revision = project.settingsRevision();
    const served: ServedSettings = { settings: await project.settings(), overrides: project.overrides, revision };
    return Response.json(served);
  },
};

export const saveSettingsRoute: Route = {
  method: 'PUT',
  path: '/api/settings',
  async answer(request, project) {
    const { text, revision } = checked(await request.body());
    return project.inTurn(async () => {
      if (revision !== project.settingsRevision()) {
        throw new HttpError(409, 'The settings file has changed since the page read it.');
      }
      // A file that cannot be read, such as a newer release's, is not written over.
      await project.settings();
      await writeWhole(project.settingsPlace, [text]);
      return Response.json({ revision: project.settingsRevision() });
    });
  },
};

function checked(body: string): { text: string; revision: unknown } {
  try {
    const { settings, revision } = JSON.parse(body);
    if (typeof settings !== 'object' || !settings) throw new Error('"settings" must be an object.');
    const text = writeSettings(settings);
    readSettings(text);
    return { text, revision };
  } catch (error) {
    throw new HttpError(400, (error as Error).message);
  }
}
