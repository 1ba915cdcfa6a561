import { ClipboardPaste, FilePlus2, FolderOpen, History, ShieldCheck, Sparkles } from 'lucide-react';
import { Button } from '../design/Button';
import { useWords } from '../language/useWords';
import { openProject, useSavedProjects } from '../project/savedProjects';
import { usePreferences } from '../shell/preferences';
import { browse } from './FileInput';
import { usePaste } from './PasteDialog';
import { RiverDrawing } from './RiverDrawing';
import { openSample } from './takeIn';
import { intakeWords } from './words';

export function Welcome() {
  const t = useWords(intakeWords);
  const language = usePreferences((preferences) => preferences.language);
  const saved = useSavedProjects();

  return (
    <main className="welcome">
      <h1>{t('headline')}</h1>
      <p className="welcome-lead">{t('lead')}</p>
      <div className="drop-zone">
        <RiverDrawing />
        <h2>{t('dropHere')}</h2>
        <p className="soft">{t('formats')}</p>
        <div className="line wrapping">
          <Button look="primary" icon={FolderOpen} onClick={() => browse('folder-input')}>
            {t('chooseFolder')}
          </Button>
          <Button icon={FilePlus2} onClick={() => browse('file-input')}>
            {t('chooseFiles')}
          </Button>
          <Button icon={ClipboardPaste} onClick={() => usePaste.setState({ text: '' })}>
            {t('paste')}
          </Button>
          <Button icon={Sparkles} onClick={() => openSample(saved)}>
            {t('openSample')}
          </Button>
        </div>
      </div>
      <p className="line soft">
        <ShieldCheck />
        {t('privacy')}
      </p>
      {saved.length > 0 && (
        <ul className="line wrapping" aria-label={t('recent')}>
          {saved.map(({ id, name, savedAt }) => (
            <li key={id}>
              <Button icon={History} onClick={() => openProject(id)}>
                {name}
                <small className="soft">{new Date(savedAt).toLocaleDateString(language)}</small>
              </Button>
            </li>
          ))}
        </ul>
      )}
    </main>
  );
}
