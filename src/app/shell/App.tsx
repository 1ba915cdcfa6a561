import './shell.css';
import { Intake } from '../intake/Intake';
import { ProgressCard } from '../intake/ProgressCard';
import { Welcome } from '../intake/Welcome';
import { Notices } from '../notices/Notices';
import { useProject } from '../project/projectStore';
import { Boundary } from './Boundary';
import { useWorkspace } from './loadWorkspace';
import { TopBar } from './TopBar';

export function App() {
  const isOpen = useProject(({ project }) => project !== undefined);
  const Workspace = useWorkspace((state) => state.Workspace);
  const opening = useProject((state) => state.opening);
  return (
    <div className="app">
      <TopBar isOpen={isOpen} />
      <Boundary key={opening}>{isOpen && Workspace ? <Workspace /> : <Welcome />}</Boundary>
      <Intake />
      <ProgressCard />
      <Notices />
    </div>
  );
}
