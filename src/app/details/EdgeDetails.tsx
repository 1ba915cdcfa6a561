import { ArrowRight, Spline } from 'lucide-react';
import { type Place, pairKey, placeName } from '../../graph/place';
import { canvasWords } from '../canvas/words';
import { useExplorer } from '../explorer/explorerStore';
import { stepTo } from '../explorer/select';
import { useWords } from '../language/useWords';
import { commonWords } from '../language/words';
import { useAnswer } from '../project/useAnswer';
import { Verdict } from '../review/Verdict';
import { EvidenceSection } from './EvidenceSection';
import { Gone } from './Heading';
import { LinkBadges } from './LinkBadges';
import { ListSection, NeighbourItem } from './lists';
import { detailsWords } from './words';

export function EdgeDetails({ from, to }: { from: Place; to: Place }) {
  const t = useWords(detailsWords);
  const common = useWords(commonWords);
  const styleName = useWords(canvasWords);
  const switches = useExplorer((state) => state.switches);
  const details = useAnswer('edgeDetails', from, to, switches);
  if (!details) return details === null && <Gone name={`${placeName(from)} → ${placeName(to)}`} />;
  const { style, confidence, through, evidence, columns } = details;

  return (
    <>
      <header className="details-heading">
        <h1 className="line">
          <Spline className="soft" />
          {t('edge', { style: styleName(style) })}
        </h1>
        <p className="soft">
          {through.length > 0 ? t('through', { names: through.join(', ') }) : styleName(`${style}Hint`)}
        </p>
      </header>
      <ul className="details-ends">
        <NeighbourItem neighbour={{ place: from, style: 'direct', confidence: 1 }} direction="upstream" />
        <NeighbourItem neighbour={{ place: to, style: 'direct', confidence: 1 }} direction="downstream" />
      </ul>
      {through.length === 0 && (
        <div className="details-note line">
          <Verdict from={from} to={to} isGuess={confidence < 1} />
        </div>
      )}
      <EvidenceSection title={t('madeBy')} list={evidence} />
      <ListSection title={t('columns')} list={columns}>
        {({ from: source, place, ...link }) => (
          <li key={pairKey({ from: source, to: place })}>
            <button type="button" className="item" onClick={() => stepTo({ kind: 'edge', from: source, place })}>
              <span className="clipped">{source.column}</span>
              <ArrowRight />
              <span className="clipped">{place.column ?? common('allRows')}</span>
              <span className="pushed" />
              <LinkBadges {...link} />
            </button>
          </li>
        )}
      </ListSection>
    </>
  );
}
