import './review.css';
import { CornerDownRight, Tag, X } from 'lucide-react';
import { useState } from 'react';
import type { Place } from '../../graph/place';
import type { Annotations as Written } from '../../model/lineage';
import { Badge } from '../design/Badge';
import { Check } from '../design/Check';
import { Dialog } from '../design/Dialog';
import { SavedInput } from '../design/SavedInput';
import { Section } from '../details/Section';
import { useWords } from '../language/useWords';
import { annotate, untag } from './corrections';
import { reviewWords } from './words';

interface Props {
  place: Place;
  of?: Written;
}

export function Tags({ place, of: { tags = [], inheritedTags = [] } = {} }: Props) {
  const t = useWords(reviewWords);
  const [adding, setAdding] = useState(false);
  return (
    <div className="line wrapping tags">
      {tags.map((tag) => (
        <Badge key={tag} tone="manual">
          {tag}
          <button type="button" aria-label={t('removeTag', { tag })} onClick={() => untag(place, tag)}>
            <X />
          </button>
        </Badge>
      ))}
      {inheritedTags.map((tag) => (
        <Badge key={tag} tone="manual" title={t('fromUpstream')}>
          <CornerDownRight />
          {tag}
        </Badge>
      ))}
      <button type="button" className="badge add-tag" onClick={() => setAdding(true)}>
        <Tag />
        {t('addTag')}
      </button>
      {adding && <TagDialog place={place} onClose={() => setAdding(false)} />}
    </div>
  );
}

function TagDialog({ place, onClose }: { place: Place; onClose(): void }) {
  const t = useWords(reviewWords);
  const [text, setText] = useState('');
  const [follows, setFollows] = useState(place.column !== null);
  return (
    <Dialog
      title={t('addTag')}
      action={t('add')}
      ready={text.trim() !== ''}
      onSubmit={() => annotate(place, { kind: 'tag', text: text.trim(), follows })}
      onClose={onClose}
    >
      <input
        className="input"
        aria-label={t('tag')}
        placeholder={t('tagExample')}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <Check label={t('follows')} checked={follows} onChange={setFollows} />
    </Dialog>
  );
}

export function Annotations({ place, of: written = {} }: Props) {
  const t = useWords(reviewWords);
  return (
    <Section title={t('ownerAndNote')}>
      <div className="stack annotations">
        {(['owner', 'note'] as const).map((kind) => (
          <div key={kind} className="field">
            <span>{t(kind)}</span>
            <SavedInput
              aria-label={t(kind)}
              multiline={kind === 'note'}
              value={written[kind] ?? ''}
              onSave={(text) => annotate(place, { kind, text })}
            />
          </div>
        ))}
      </div>
    </Section>
  );
}
