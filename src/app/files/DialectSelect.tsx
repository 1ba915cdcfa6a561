import { DIALECT_NAMES } from '../../model/dialectNames';
import { useWords } from '../language/useWords';
import { useOpenProject } from '../project/projectStore';
import { setDialect } from './fileSettings';
import { filesWords } from './words';

const NAMES = DIALECT_NAMES.toSorted();

/** For a file or a folder or, without a path, for the project. `inUse` is what it was read as. */
export function DialectSelect({ path, inUse }: { path?: string; inUse?: string }) {
  const t = useWords(filesWords);
  const { choices, origin } = useOpenProject();
  const { dialect, dialects = {} } = choices.settings;
  const chosen = (path === undefined ? dialect : Object.entries(dialects).find(([key]) => key === path)?.[1]) ?? '';
  const unset = path === undefined ? t('detectEach') : inUse && !chosen ? t('automatic', { name: inUse }) : t('auto');

  return (
    <select
      className="input dialect-select"
      data-chosen={chosen !== ''}
      aria-label={path === undefined ? t('projectDialect') : t('dialectOf', { path })}
      disabled={origin === 'document'}
      value={chosen}
      onChange={({ target }) => setDialect(path, target.value)}
    >
      <option value="">{unset}</option>
      {NAMES.map((name) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}
