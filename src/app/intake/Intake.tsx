import './intake.css';
import { FolderDown } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useWords } from '../language/useWords';
import { useProject } from '../project/projectStore';
import { loadWorkspace } from '../shell/loadWorkspace';
import { isTyping } from '../shell/useShortcut';
import { FileInput } from './FileInput';
import { PasteDialog, usePaste } from './PasteDialog';
import { droppedFiles } from './pickFiles';
import { takeIn } from './takeIn';
import { intakeWords } from './words';

/** The ways in that work on every screen: dropping, pasting, and the two pickers. */
export function Intake() {
  const t = useWords(intakeWords);
  const target = useProject(({ project }) => (project?.origin === 'files' ? project.name : undefined));
  const pasted = usePaste((state) => state.text);
  const [dragging, setDragging] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const on = <Name extends keyof WindowEventMap>(name: Name, listener: (event: WindowEventMap[Name]) => void) =>
      window.addEventListener(name, listener, listening);
    const holdsFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes('Files');

    on('dragover', (event) => {
      if (!holdsFiles(event)) return;
      event.preventDefault();
      setDragging(true);
      loadWorkspace();
    });
    on('dragleave', ({ relatedTarget }) => relatedTarget || setDragging(false));
    on('drop', (event) => {
      setDragging(false);
      if (!event.dataTransfer || !holdsFiles(event)) return;
      event.preventDefault();
      takeIn(droppedFiles(event.dataTransfer));
    });
    on('paste', (event) => {
      const text = event.clipboardData?.getData('text');
      if (text && !isTyping(event)) usePaste.setState({ text });
    });
    return () => listening.abort();
  }, []);

  return (
    <>
      <FileInput
        id="folder-input"
        data-testid="folder-input"
        folder
        onClick={loadWorkspace}
        onFiles={(files) => takeIn(() => files)}
      />
      <FileInput
        id="file-input"
        data-testid="file-input"
        onClick={loadWorkspace}
        onFiles={(files) => takeIn(() => files)}
      />
      {pasted !== undefined && <PasteDialog />}
      {dragging && (
        <div className="drop-veil">
          <FolderDown />
          {target ? t('dropToAdd', { name: target }) : t('dropToOpen')}
        </div>
      )}
    </>
  );
}
