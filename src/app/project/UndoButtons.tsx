import { Redo2, Undo2 } from 'lucide-react';
import { Button } from '../design/Button';
import { useWords } from '../language/useWords';
import { isTyping, useShortcut } from '../shell/useShortcut';
import { redo, undo } from './choices';
import { useProject } from './projectStore';
import { projectWords } from './words';

export function UndoButtons() {
  const t = useWords(projectWords);
  const canUndo = useProject(({ undoable }) => undoable.length > 0);
  const canRedo = useProject(({ redoable }) => redoable.length > 0);
  // A text field has an undo of its own.
  useShortcut('z', (event) => isTyping(event) || (event.shiftKey ? redo() : undo()));
  return (
    <>
      <Button icon={Undo2} label={t('undo')} disabled={!canUndo} onClick={undo} />
      <Button icon={Redo2} label={t('redo')} disabled={!canRedo} onClick={redo} />
    </>
  );
}
