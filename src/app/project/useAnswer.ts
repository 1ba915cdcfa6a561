import { useEffect, useState } from 'react';
import { whileWorking } from '../shell/status';
import type { Answer, Arguments, Question } from '../worker/questions';
import { ask } from './connection';
import { useProject } from './projectStore';

/**
 * The worker's answer to a question, kept up to date with the project. It is undefined at first, and the last answer
 * stays until the next has come, so that nothing flickers.
 */
export function useAnswer<Name extends Question>(question: Name, ...args: Arguments<Name>): Answer<Name> | undefined {
  const revision = useProject((state) => state.revision);
  const [answer, setAnswer] = useState<Answer<Name>>();
  const key = JSON.stringify([revision, args]);

  // The key stands for the arguments, which are new objects at each render.
  useEffect(() => {
    let wanted = true;
    whileWorking(async () => {
      const next = await ask(question, ...args);
      if (wanted) setAnswer(next);
    });
    return () => {
      wanted = false;
    };
  }, [question, key]);

  return answer;
}
