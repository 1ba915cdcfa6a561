import type { LinkStyle } from '../../graph/link';
import type { Tone } from '../design/Badge';
import { useWords } from '../language/useWords';
import { canvasWords } from './words';

interface Props {
  /** What the colours of the cards mean. */
  tones: { tone: Tone; label: string }[];
  styles?: LinkStyle[];
}

export function Legend({ tones, styles = [] }: Props) {
  const t = useWords(canvasWords);
  return (
    <ul className="floating legend" aria-label={t('legend')}>
      {tones.map(({ tone, label }) => (
        <li key={tone} data-tone={tone}>
          <span className="legend-swatch" />
          {label}
        </li>
      ))}
      {styles.map((style) => (
        <li key={style} title={t(`${style}Hint`)}>
          <svg className="wire" data-style={style} width="22" height="8" aria-hidden>
            <path className="wire-line" d="M1 4h20" />
          </svg>
          {t(style)}
        </li>
      ))}
    </ul>
  );
}
