import { SunMoon } from 'lucide-react';
import { Button } from '../design/Button';
import { ExportMenu } from '../exporting/ExportMenu';
import { useWords } from '../language/useWords';
import { ProjectMenu } from '../project/ProjectMenu';
import { UndoButtons } from '../project/UndoButtons';
import { SearchBox } from '../search/SearchBox';
import { HelpMenu } from './HelpMenu';
import { currentTheme, usePreferences } from './preferences';
import { shellWords } from './words';

export function TopBar({ isOpen }: { isOpen: boolean }) {
  const t = useWords(shellWords);
  const inEnglish = usePreferences(({ language }) => language === 'en');
  return (
    <header className="top-bar">
      <div className="line">
        <img src="icon.svg" alt="" width="24" height="24" />
        <strong>Upriver</strong>
        {isOpen && <ProjectMenu />}
      </div>
      <div>{isOpen && <SearchBox />}</div>
      <div className="line top-bar-tools">
        {isOpen && <UndoButtons />}
        <Button
          look="quiet"
          lang={inEnglish ? 'zh-CN' : 'en'}
          onClick={() => usePreferences.setState({ language: inEnglish ? 'zh' : 'en' })}
        >
          {inEnglish ? '中文' : 'English'}
        </Button>
        <Button
          icon={SunMoon}
          label={t('theme')}
          onClick={() => usePreferences.setState({ theme: currentTheme() === 'dark' ? 'light' : 'dark' })}
        />
        <HelpMenu />
        {isOpen && <ExportMenu />}
      </div>
    </header>
  );
}
