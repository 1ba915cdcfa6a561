import './source.css';
import { useEffect, useEffectEvent, useRef } from 'react';
import { whileWorking } from '../shell/status';
import type { EditorOptions } from './createEditor';
import type { Code } from './sourceAnswers';

/** SQL in colour, scrolled to its span. The editor loads on first use. */
export function CodeView({ code, ...options }: { code: Code } & EditorOptions) {
  const parent = useRef<HTMLDivElement>(null);
  const latestOptions = useEffectEvent(() => options);

  useEffect(() => {
    let editor: { destroy(): void } | undefined;
    let wanted = true;
    whileWorking(async () => {
      const { createEditor } = await import('./createEditor');
      if (wanted && parent.current) editor = createEditor(parent.current, code, latestOptions());
    });
    return () => {
      wanted = false;
      editor?.destroy();
    };
  }, [code]);

  return <div ref={parent} className="code-view" />;
}
