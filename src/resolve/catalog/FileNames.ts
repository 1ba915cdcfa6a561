import type { Doubt } from '../../model/query';
import { blankSecrets } from '../../model/secrets';
import { guess } from '../doubts';

const DATE_PLACEHOLDER = /\$\{[^}]*(?:date|day|yyyy|(?<![a-z])d[st](?![a-z]))[^}]*\}/gi;

/** Finds a file's id. One script's `/landing/${load_date}` is the next one's `/landing/${do_date}`. */
export class FileNames {
  private readonly firstSpellings = new Map<string, string>();

  find(path: string): { id: string; doubt?: Doubt } {
    const own = blankSecrets(path.replace(/(?<=[^/:])\/+$/, ''));
    // A path that is nothing but a variable says too little.
    if (!own.includes('/')) return { id: own };
    const pattern = own.replace(DATE_PLACEHOLDER, '${}');
    const id = this.firstSpellings.get(pattern) ?? own;
    this.firstSpellings.set(pattern, id);
    return id === own ? { id } : { id, doubt: guess.samePath(own, id) };
  }
}
