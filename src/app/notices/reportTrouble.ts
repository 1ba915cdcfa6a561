import { explain } from '../../model/messages/catalog';
import { say } from '../language/useWords';
import type { Trouble } from '../project/project';
import { useProject } from '../project/projectStore';
import { usePreferences } from '../shell/preferences';
import { notify } from './noticeStore';
import { noticeWords } from './words';

export function reportTrouble(trouble: Trouble): void {
  switch (trouble.kind) {
    case 'refused': {
      const reason = explain(trouble.reason, usePreferences.getState().language);
      notify(say(noticeWords.refused, { path: trouble.path, reason }), 'danger');
      break;
    }
    case 'savedAsCopy': {
      // The copy is the same project to its user, so the views stay as they are.
      const { id, name } = trouble;
      useProject.setState(({ project }) => ({ project: project && { ...project, id, name } }));
      usePreferences.setState({ lastProject: id });
      notify(say(noticeWords.savedAsCopy, { name }), 'warning');
      break;
    }
    default:
      notify(say(noticeWords[trouble.kind], trouble), 'warning');
  }
}

/** Cancelled work is no failure. */
export function reportFailure(error: Error): void {
  if (error.name === 'AbortError') return;
  console.error(error);
  notify(say(noticeWords.failure, { cause: error.message }), 'danger');
}
