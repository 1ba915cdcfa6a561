import type { ReactNode } from 'react';

interface Props {
  title: ReactNode;
  hint: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** The frame of a view that is a report and not a picture. */
export function Page({ title, hint, actions, children }: Props) {
  return (
    <div className="page">
      <header className="line">
        <div>
          <h1 className="clipped">{title}</h1>
          <p className="soft">{hint}</p>
        </div>
        {actions}
      </header>
      {children}
    </div>
  );
}
