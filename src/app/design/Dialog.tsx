import { type ReactNode, useEffect, useId, useRef } from 'react';
import { useWords } from '../language/useWords';
import { commonWords } from '../language/words';
import { Button } from './Button';

interface Props {
  title: string;
  /** What the main button says. */
  action: string;
  ready?: boolean;
  onSubmit(): void;
  onClose(): void;
  children: ReactNode;
}

/** A modal form, open for as long as it is rendered. */
export function Dialog({ title, action, ready = true, onSubmit, onClose, children }: Props) {
  const t = useWords(commonWords);
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);

  return (
    <dialog ref={dialog} className="dialog" aria-labelledby={titleId} onClose={onClose}>
      <form method="dialog" className="stack" onSubmit={onSubmit}>
        <h2 id={titleId}>{title}</h2>
        {children}
        <footer className="line">
          <Button onClick={() => dialog.current?.close()}>{t('cancel')}</Button>
          <Button type="submit" look="primary" disabled={!ready}>
            {action}
          </Button>
        </footer>
      </form>
    </dialog>
  );
}
