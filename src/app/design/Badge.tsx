import type { ReactNode } from 'react';

export type Tone = 'neutral' | 'accent' | 'upstream' | 'downstream' | 'danger' | 'warning' | 'good' | 'manual';

export function Badge({ tone = 'neutral', title, children }: { tone?: Tone; title?: string; children: ReactNode }) {
  return (
    <span className="badge" data-tone={tone} title={title}>
      {children}
    </span>
  );
}
