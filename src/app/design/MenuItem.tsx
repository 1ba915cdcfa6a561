import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

interface Props extends ComponentProps<'button'> {
  icon?: LucideIcon;
  hint?: string;
}

/** A command in a popover, which it closes. */
export function MenuItem({ icon: Icon, hint, children, onClick, ...rest }: Props) {
  return (
    <button
      type="button"
      className="item"
      onClick={(event) => {
        event.currentTarget.closest<HTMLElement>('[popover]')?.hidePopover();
        onClick?.(event);
      }}
      {...rest}
    >
      {Icon && <Icon />}
      <span className="clipped">{children}</span>
      {hint && <small className="soft pushed clipped">{hint}</small>}
    </button>
  );
}
