import {
  ChevronDown,
  ClipboardPaste,
  FilePlus2,
  FolderClosed,
  FolderPlus,
  Pencil,
  Plus,
  Server,
  Trash2,
} from 'lucide-react';
import { useState } from 'react';
import { Dialog } from '../design/Dialog';
import { MenuItem } from '../design/MenuItem';
import { Popover } from '../design/Popover';
import { browse } from '../intake/FileInput';
import { usePaste } from '../intake/PasteDialog';
import { intakeWords } from '../intake/words';
import { useWords } from '../language/useWords';
import { openServed, serverAddress } from '../server/followServer';
import { command } from './command';
import { useOpenProject } from './projectStore';
import { openProject, useSavedProjects } from './savedProjects';
import { projectWords } from './words';

export function ProjectMenu() {
  const t = useWords(projectWords);
  const intake = useWords(intakeWords);
  const { id, name, origin } = useOpenProject();
  const [dialog, setDialog] = useState<'rename' | 'delete'>();
  const [newName, setNewName] = useState('');
  const close = () => setDialog(undefined);
  const startRenaming = () => {
    setNewName(name);
    setDialog('rename');
  };
  const face = (
    <>
      <span className="clipped project-name">{name}</span>
      <ChevronDown />
    </>
  );

  return (
    <>
      <Popover look="quiet" face={face} title={t('menu')}>
        <MenuItem icon={FolderPlus} onClick={() => browse('folder-input')}>
          {origin === 'files' ? t('addFolder') : intake('chooseFolder')}
        </MenuItem>
        <MenuItem icon={FilePlus2} onClick={() => browse('file-input')}>
          {origin === 'files' ? t('addFiles') : intake('chooseFiles')}
        </MenuItem>
        <MenuItem icon={ClipboardPaste} onClick={() => usePaste.setState({ text: '' })}>
          {intake('paste')}
        </MenuItem>
        <hr />
        <MenuItem icon={Pencil} onClick={startRenaming}>
          {t('rename')}
        </MenuItem>
        {origin !== 'server' && (
          <MenuItem icon={Trash2} onClick={() => setDialog('delete')}>
            {t('delete')}
          </MenuItem>
        )}
        <hr />
        <MenuItem icon={Plus} onClick={() => command((bench) => bench.close())}>
          {t('new')}
        </MenuItem>
        {serverAddress && origin !== 'server' && (
          <MenuItem icon={Server} onClick={openServed}>
            {t('served')}
          </MenuItem>
        )}
        <OtherProjects except={id} />
      </Popover>
      {dialog === 'rename' && (
        <Dialog
          title={t('rename')}
          action={t('renameAction')}
          ready={newName.trim() !== ''}
          onSubmit={() => command((bench) => bench.relabel({ name: newName.trim() }))}
          onClose={close}
        >
          <input
            className="input"
            aria-label={t('name')}
            value={newName}
            onChange={({ target }) => setNewName(target.value)}
          />
        </Dialog>
      )}
      {dialog === 'delete' && (
        <Dialog
          title={t('deleteTitle', { name })}
          action={t('deleteAction')}
          onSubmit={() => command((bench) => bench.delete(id))}
          onClose={close}
        >
          <p>{t('deleteWarning')}</p>
        </Dialog>
      )}
    </>
  );
}

function OtherProjects({ except }: { except: string }) {
  return useSavedProjects()
    .filter(({ id }) => id !== except)
    .map(({ id, name }) => (
      <MenuItem key={id} icon={FolderClosed} onClick={() => openProject(id)}>
        {name}
      </MenuItem>
    ));
}
