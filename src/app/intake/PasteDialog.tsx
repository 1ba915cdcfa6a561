import { create } from 'zustand';
import { Dialog } from '../design/Dialog';
import { useWords } from '../language/useWords';
import { takeIn } from './takeIn';
import { intakeWords } from './words';

/** The dialog is open while there is a text, even an empty one. */
export const usePaste = create<{ text?: string }>(() => ({}));

/** The time keeps one paste from replacing another. */
function pastedName(): string {
  return `pasted-${new Date().toISOString().slice(0, 19).replace(/\D/g, '')}.sql`;
}

export function PasteDialog() {
  const t = useWords(intakeWords);
  const text = usePaste((state) => state.text) ?? '';
  return (
    <Dialog
      title={t('paste')}
      action={t('analyse')}
      ready={text.trim() !== ''}
      onSubmit={() => takeIn(() => [{ folder: '', path: pastedName(), content: text }])}
      onClose={() => usePaste.setState({}, true)}
    >
      <textarea
        className="input paste-area"
        aria-label="SQL"
        rows={14}
        spellCheck={false}
        placeholder="INSERT INTO report SELECT … FROM orders"
        value={text}
        onChange={(event) => usePaste.setState({ text: event.target.value })}
      />
    </Dialog>
  );
}
