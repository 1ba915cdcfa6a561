import { Route } from 'lucide-react';
import { useExplorer } from '../explorer/explorerStore';
import { useWords } from '../language/useWords';
import { useAnswer } from '../project/useAnswer';
import { Heading } from './Heading';
import { NeighbourSection } from './lists';
import { detailsWords } from './words';

export function PathsDetails({ one, other }: { one: string; other: string }) {
  const t = useWords(detailsWords);
  const switches = useExplorer((state) => state.switches);
  const details = useAnswer('pathsDetails', one, other, switches);
  if (!details) return null;
  const above = (
    <>
      <Route />
      {t('paths')}
    </>
  );
  return (
    <>
      <Heading above={above} name={`${one} ↔ ${other}`}>
        <p className="soft">{details.tables > 0 ? t('onPaths', { count: details.tables }) : t('noPath')}</p>
      </Heading>
      <NeighbourSection title={t('shortest')} list={details.shortest} direction="downstream" />
    </>
  );
}
