import { type ReactNode, useId, useState } from 'react';
import { Button, type ButtonProps } from './Button';

interface Props extends ButtonProps {
  /** What the button says. */
  face?: ReactNode;
}

/** A button that opens a panel beneath itself. The browser places it, and closes it on Escape or a click outside. */
export function Popover({ face, children, ...button }: Props) {
  const id = useId();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button popoverTarget={id} {...button}>
        {face}
      </Button>
      <div id={id} popover="auto" className="popover" onBeforeToggle={(event) => setOpen(event.newState === 'open')}>
        {open && children}
      </div>
    </>
  );
}
