import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

export interface ButtonProps extends ComponentProps<'button'> {
  icon?: LucideIcon;
  look?: 'plain' | 'primary' | 'quiet';
  /** Names a button that shows only its icon. */
  label?: string;
}

export function Button({ icon: Icon, look, label, children, ...rest }: ButtonProps) {
  const className = children ? `button ${look ?? 'plain'}` : `button icon-only ${look ?? 'quiet'}`;
  return (
    <button type="button" className={className} aria-label={label} title={label} {...rest}>
      {Icon && <Icon />}
      {children}
    </button>
  );
}
