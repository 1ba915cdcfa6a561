import './search.css';
import { Columns3, FileCode2, Search } from 'lucide-react';
import { type ComponentProps, type KeyboardEvent, useId, useRef, useState } from 'react';
import type { Place } from '../../graph/place';
import { KindIcon } from '../canvas/KindIcon';
import { useWords } from '../language/useWords';
import { commonWords } from '../language/words';
import { ask } from '../project/connection';
import { whileWorking } from '../shell/status';
import type { Hit } from './searchAnswers';

interface Props extends ComponentProps<'input'> {
  label: string;
  kinds: Hit['kind'][];
  onPick(hit: Hit): void;
}

export function placeOfHit({ dataset = '', column }: Hit): Place {
  return { dataset, column: column ?? null };
}

/** A search field with its results beneath it, for the top bar and wherever a table or column is to be chosen. */
export function Finder({ label, kinds, onPick, children, ...input }: Props) {
  const t = useWords(commonWords);
  const id = useId();
  const [text, setText] = useState('');
  const [found, setFound] = useState<{ text: string; hits: Hit[] }>();
  const [active, setActive] = useState(0);
  const [focused, setFocused] = useState(false);
  const latest = useRef({ text, search: Promise.resolve() });
  const hits = found?.hits ?? [];
  const isOpen = focused && text.trim() !== '' && Boolean(found?.text);

  function look(next: string): void {
    setText(next);
    setActive(0);
    // Letters typed during a search are not each searched for: only the latest text is.
    const earlier = latest.current.search;
    const search = whileWorking(async () => {
      await earlier;
      if (latest.current.text === next) setFound({ text: next, hits: await ask('search', next, kinds) });
    });
    latest.current = { text: next, search };
  }

  function pick(hit: Hit | undefined): void {
    if (!hit) return;
    setText('');
    onPick(hit);
  }

  function onKeyDown(event: KeyboardEvent): void {
    // Enter and the arrows belong to the input method while a Chinese word is being composed.
    if (event.nativeEvent.isComposing || text === '') return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      const next = (active + step + hits.length) % (hits.length || 1);
      setActive(next);
      document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: 'nearest' });
    } else if (event.key === 'Enter') {
      // A quick typist presses Enter before the results for the last letter have come.
      if (found?.text === text) pick(hits[active]);
      else whileWorking(async () => pick((await ask('search', text, kinds))[0]));
    } else if (event.key === 'Escape') setText('');
    else return;
    event.preventDefault();
  }

  return (
    <div className="finder filter-input">
      <Search />
      <input
        className="input"
        role="combobox"
        aria-label={label}
        aria-expanded={isOpen && hits.length > 0}
        aria-controls={id}
        aria-autocomplete="list"
        aria-activedescendant={isOpen && hits.length > 0 ? `${id}-${active}` : undefined}
        placeholder={label}
        autoComplete="off"
        spellCheck={false}
        value={text}
        onChange={({ target }) => look(target.value)}
        onKeyDown={onKeyDown}
        onFocus={() => {
          setFocused(true);
          look(text);
        }}
        onBlur={() => setFocused(false)}
        {...input}
      />
      {children}
      {isOpen && hits.length === 0 && <p className="finder-results soft">{t('nothingMatches')}</p>}
      {isOpen && hits.length > 0 && (
        // Pressing a result must not take the focus from the field, which would close the list before the click.
        <div
          id={id}
          className="finder-results"
          role="listbox"
          aria-label={label}
          onMouseDown={(event) => event.preventDefault()}
        >
          {hits.map((hit, index) => (
            <button
              key={JSON.stringify(hit)}
              id={`${id}-${index}`}
              type="button"
              className="item"
              role="option"
              tabIndex={-1}
              aria-selected={index === active}
              onClick={() => pick(hit)}
            >
              <HitLine hit={hit} />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

function HitLine({ hit: { kind, dataset, column, file, comment, datasetKind = 'table' } }: { hit: Hit }) {
  return (
    <>
      {kind === 'table' && <KindIcon kind={datasetKind} />}
      {kind === 'column' && <Columns3 />}
      {kind === 'file' && <FileCode2 />}
      <span className="clipped">
        {kind === 'column' && <span className="soft">{dataset}.</span>}
        <b>{column ?? dataset ?? file}</b>
      </span>
      <small className="soft clipped">{comment}</small>
    </>
  );
}
