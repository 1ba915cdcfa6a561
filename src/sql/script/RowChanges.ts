import type { Step } from '../../model/program';
import { wordSet } from '../../model/wordSet';
import { formOf } from '../scan/formOf';
import type { Token } from '../scan/token';

/** Up to this many in a script, each is a job of its own. */
const ROW_CHANGES_KEPT = 1000;
const VERBS = wordSet('INSERT REPLACE UPDATE DELETE');
/** With one of these, a constant may be a path, a table or a column's position. */
const READS_OR_NAMES = wordSet('SELECT FROM USING JOIN IDENTIFIER DIRECTORY');

/** A data fix or an export may change a million rows with a statement each. Those that repeat an earlier one add nothing. */
export class RowChanges {
  private count = 0;
  private readonly forms = new Set<string>();
  private pending: string | undefined;

  isRepeat(text: string, tokens: Token[]): boolean {
    this.pending = undefined;
    if (!VERBS.has(tokens[0]?.word ?? '') || !tokens.every(isPlain) || ++this.count <= ROW_CHANGES_KEPT) return false;
    this.pending = formOf(text, tokens);
    return this.forms.has(this.pending);
  }

  /** Takes what each statement came to. After anything but a change, the same words may mean other tables. */
  note(steps: Step[]): void {
    if (!steps.every(({ kind }) => kind === 'insert' || kind === 'update' || kind === 'delete')) this.forms.clear();
    else if (this.pending !== undefined && steps.length > 0) this.forms.add(this.pending);
    this.pending = undefined;
  }
}

function isPlain({ kind, word }: Token, index: number): boolean {
  return kind !== 'variable' && kind !== 'unclosed' && (!READS_OR_NAMES.has(word) || (word === 'FROM' && index === 1));
}
