import { CircleHelp, Scale } from 'lucide-react';
import { Popover } from '../design/Popover';
import { useWords } from '../language/useWords';
import { shellWords } from './words';

const KEYS = [
  ['keySearch', 'Ctrl K'],
  ['keyUndo', 'Ctrl Z'],
  ['keyRedo', 'Ctrl Shift Z'],
  ['keyPaste', 'Ctrl V'],
  ['keyBack', 'Alt ←'],
  ['keyMove', 'Tab'],
  ['keyPan', '← ↑ → ↓'],
] as const;

export function HelpMenu() {
  const t = useWords(shellWords);
  return (
    <Popover icon={CircleHelp} label={t('help')}>
      <h2 className="caption">{t('keyboard')}</h2>
      <dl className="keys">
        {KEYS.map(([action, keys]) => (
          <div key={action} className="line">
            <dt>{t(action)}</dt>
            <dd className="pushed">
              <kbd>{keys}</kbd>
            </dd>
          </div>
        ))}
      </dl>
      <hr />
      <a className="item" href="third-party-notices.txt" target="_blank" rel="noreferrer">
        <Scale />
        {t('notices')}
      </a>
    </Popover>
  );
}
