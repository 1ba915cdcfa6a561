import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { BreakableName } from '../design/BreakableName';
import { EmptyState } from '../design/EmptyState';
import { useWords } from '../language/useWords';
import { detailsWords } from './words';

interface Props {
  /** What it is, or where it belongs. */
  above: ReactNode;
  name: string;
  children?: ReactNode;
}

export function Heading({ above, name, children }: Props) {
  return (
    <header className="details-heading">
      <div className="line soft">{above}</div>
      <h1>
        <BreakableName name={name} />
      </h1>
      {children}
    </header>
  );
}

/** For a selection that an edit, or an old link, has left with nothing to point at. */
export function Gone({ name }: { name: string }) {
  const t = useWords(detailsWords);
  return <EmptyState icon={SearchX} title={t('gone')} hint={name} />;
}
