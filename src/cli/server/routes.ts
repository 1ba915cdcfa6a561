import { QUERY_ROUTES } from '../runs/queryRoutes';
import { eventsRoute } from './eventsRoute';
import { filesRoute } from './filesRoute';
import type { Route } from './route';
import { readSettingsRoute, saveSettingsRoute } from './settingsRoutes';

/** They exist only where paths were given. Every other address is a file of the app. */
export const ROUTES: readonly Route[] = [
  filesRoute,
  eventsRoute,
  readSettingsRoute,
  saveSettingsRoute,
  ...QUERY_ROUTES,
];
