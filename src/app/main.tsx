import './design/tokens.css';
import './design/base.css';
import './design/controls.css';
import './design/surfaces.css';
import { createRoot } from 'react-dom/client';
import { followProject } from './explorer/followProject';
import { keepForOffline } from './offline/keepForOffline';
import { workbench } from './project/connection';
import { useProject } from './project/projectStore';
import { openProject } from './project/savedProjects';
import { followServer, serverAddress } from './server/followServer';
import { App } from './shell/App';
import { loadWorkspace } from './shell/loadWorkspace';
import { applyPreferences, usePreferences } from './shell/preferences';
import { whileWorking } from './shell/status';

applyPreferences(usePreferences.getState());
usePreferences.subscribe(applyPreferences);
followProject();
// The views are not needed for the first screen. They load as soon as there is a project to wait for.
useProject.subscribe(({ commands }) => commands > 0 && loadWorkspace());
keepForOffline();

const { lastProject } = usePreferences.getState();
if (serverAddress) followServer();
else if (lastProject) openProject(lastProject);
else whileWorking(() => workbench);

createRoot(document.getElementById('root') as HTMLElement).render(<App />);
