import './design/tokens.css';
import './design/base.css';
import './design/controls.css';
import './design/surfaces.css';
import { keepForOffline } from './offline/keepForOffline';
import { applyPreferences, usePreferences } from './shell/preferences';

applyPreferences(usePreferences.getState());
usePreferences.subscribe(applyPreferences);
keepForOffline();
