import './shell.css';
import { Intake } from '../intake/Intake';
import { ProgressCard } from '../intake/ProgressCard';
import { Welcome } from '../intake/Welcome';
import { Notices } from '../notices/Notices';
import { useProject } from '../project/projectStore';
import { Boundary } from './Boundary';
import { TopBar } from './TopBar';
import { Workspace } from './Workspace';

export function App() {
  const isOpen = useProject(({ project }) => project !== undefined);
  const opening = useProject((state) => state.opening);
  return (
    <div className="app">
      <TopBar isOpen={isOpen} />
      <Boundary key={opening}>{isOpen ? <Workspace /> : <Welcome />}</Boundary>
      <Intake />
      <ProgressCard />
      <Notices />
    </div>
  );
}
