import { useRef } from 'react';
import { jumpToPlace } from '../explorer/select';
import { useWords } from '../language/useWords';
import { useShortcut } from '../shell/useShortcut';
import { openSource } from '../source/sourceStore';
import { Finder, placeOfHit } from './Finder';
import { searchWords } from './words';

export function SearchBox() {
  const t = useWords(searchWords);
  const input = useRef<HTMLInputElement>(null);
  useShortcut('k', (event) => {
    event.preventDefault();
    input.current?.focus();
  });

  return (
    <Finder
      ref={input}
      data-testid="search"
      label={t('everything')}
      kinds={['table', 'column', 'file']}
      onPick={(hit) => (hit.file ? openSource({ file: hit.file }) : jumpToPlace(placeOfHit(hit)))}
    >
      <kbd>{navigator.userAgent.includes('Mac') ? '⌘ K' : 'Ctrl K'}</kbd>
    </Finder>
  );
}
