import { DocumentError } from '../../graph/documents/DocumentError';
import type { Lineage } from '../../model/lineage';
import type { Settings } from '../../model/settings';
import type { Trouble } from '../project/project';
import type { NamedText } from './Inbox';

type OnTrouble = (trouble: Trouble) => void;

// The readers load on first use, since they bring a validation library with them.

export async function lineageIn(file: NamedText, onTrouble: OnTrouble): Promise<Lineage | undefined> {
  const { readLineage } = await import('../../graph/documents/readLineage');
  return readOrRefuse(readLineage, file, onTrouble);
}

export async function settingsIn(file: NamedText, onTrouble: OnTrouble): Promise<Settings | undefined> {
  const { readSettings } = await import('../../graph/documents/settingsFile');
  return readOrRefuse(readSettings, file, onTrouble);
}

function readOrRefuse<Value>(read: (text: string) => Value, { path, text }: NamedText, onTrouble: OnTrouble) {
  try {
    return read(text);
  } catch (error) {
    if (!(error instanceof DocumentError)) throw error;
    onTrouble({ kind: 'refused', path, reason: error.reason });
    return undefined;
  }
}
