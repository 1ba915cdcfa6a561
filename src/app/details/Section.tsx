import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  /** A section of nothing is left out. */
  count?: number;
  folded?: boolean;
  children: ReactNode;
}

export function Section({ title, count, folded, children }: Props) {
  if (count === 0) return null;
  return (
    <details className="section" open={!folded}>
      <summary className="line caption">
        <ChevronRight />
        {title}
        <span className="pushed">{count}</span>
      </summary>
      {children}
    </details>
  );
}
