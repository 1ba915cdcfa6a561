import { FileCode2, RotateCcw, X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { Badge } from '../design/Badge';
import { Button } from '../design/Button';
import { useWords } from '../language/useWords';
import { commonWords } from '../language/words';
import { choose } from '../project/choices';
import { useOpenProject } from '../project/projectStore';
import { useAnswer } from '../project/useAnswer';
import { whileWorking } from '../shell/status';
import { CodeView } from './CodeView';
import type { Code } from './sourceAnswers';
import { closeSource, type SourceSpot, useSource } from './sourceStore';
import { sourceWords } from './words';

/** How long typing must pause before the graph follows it. */
const PAUSE_MS = 600;

function edit(file: string, text: string | undefined): Promise<void> {
  return choose(({ settings, edits: before }) => {
    const edits = new Map(before);
    if (text === undefined) edits.delete(file);
    else edits.set(file, text);
    return { settings, edits };
  });
}

export function SourceDrawer() {
  const spot = useSource((state) => state.spot);
  useEffect(() => closeSource, []);
  return spot && <OpenFile key={JSON.stringify(spot)} spot={spot} />;
}

function OpenFile({ spot }: { spot: SourceSpot }) {
  const t = useWords(sourceWords);
  const common = useWords(commonWords);
  const { file } = spot;
  const { choices, origin } = useOpenProject();
  const answer = useAnswer('sourceText', spot);
  const [code, setCode] = useState<Code>();
  /** What the editor holds, and whether the project has yet to hear of it. */
  const typed = useRef<{ text?: string; unsent: number }>({ unsent: 0 });

  // The editor is given a new text only when it did not come from the editor: after an undo, or a change on disk.
  useEffect(() => {
    if (typed.current.unsent > 0 || answer?.code?.text === typed.current.text) return;
    typed.current.text = answer?.code?.text;
    setCode(answer?.code);
  }, [answer]);

  function onChange(text: string): void {
    typed.current.text = text;
    typed.current.unsent++;
    whileWorking(async () => {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      if (typed.current.text === text) await edit(file, text);
      typed.current.unsent--;
    });
  }

  return (
    <section className="source-drawer" aria-label={t('source')}>
      <header className="line">
        <FileCode2 className="soft" />
        <h2 className="clipped">{file}</h2>
        {choices.edits.has(file) && <Badge tone="warning">{t('edited')}</Badge>}
        <span className="soft clipped pushed">{code && t(answer?.isWhole ? 'editHint' : 'tooLong')}</span>
        {choices.edits.has(file) && (
          <Button look="quiet" icon={RotateCcw} onClick={() => edit(file, undefined)}>
            {t('revert')}
          </Button>
        )}
        <Button icon={X} label={common('close')} onClick={closeSource} />
      </header>
      {code && <CodeView code={code} label={file} onChange={answer?.isWhole ? onChange : undefined} />}
      {answer && !answer.code && <p className="soft empty-state">{t(origin === 'document' ? 'noFiles' : 'noText')}</p>}
    </section>
  );
}
