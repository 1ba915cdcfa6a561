import { Badge } from '../design/Badge';
import { say, useWords } from '../language/useWords';
import { setRoute, useRoute } from '../navigation/routeStore';
import { useOpenProject } from '../project/projectStore';
import { SourceDrawer } from '../source/SourceDrawer';
import { Boundary } from './Boundary';
import { VIEWS } from './views';
import { shellWords } from './words';

const MOST_COUNTED = 99;

export function Workspace() {
  const t = useWords(shellWords);
  const { summary } = useOpenProject();
  const wanted = useRoute((route) => route.view);
  const views = VIEWS.filter(({ offered }) => offered?.(summary) ?? true);
  const current = views.find(({ name }) => name === wanted) ?? VIEWS[0];

  return (
    <div className="workspace">
      <nav className="rail" aria-label={t('views')}>
        {views.map(({ name, label, icon: Icon, count }) => {
          const { value = 0, tone } = count?.(summary) ?? {};
          return (
            <button
              key={name}
              type="button"
              aria-current={name === current.name ? 'page' : undefined}
              onClick={() => setRoute({ view: name })}
            >
              <Icon />
              {say(label)}
              {value > 0 && <Badge tone={tone}>{value > MOST_COUNTED ? `${MOST_COUNTED}+` : value}</Badge>}
            </button>
          );
        })}
      </nav>
      <main>
        <div className="view">
          <Boundary key={current.name}>
            <current.Component />
          </Boundary>
        </div>
        <SourceDrawer />
      </main>
    </div>
  );
}
