import { cached } from '../../model/cached';
import type { Reading } from '../../model/reading';
import type { Create } from '../../model/statement';
import { lastPart, sameEnding } from './Routines';

/** The columns that CREATE TABLE lists, for records that are declared as `table%ROWTYPE`. */
export class TableColumns {
  private byLastName?: Map<string, Create[]>;

  constructor(private readonly readings: Reading[]) {}

  of(table: string): string[] | undefined {
    this.byLastName ??= this.index();
    const create = this.byLastName
      .get(lastPart(table))
      ?.find(({ target }) => sameEnding(table, target.parts.join('.')));
    return create?.columns?.map(({ name }) => name);
  }

  private index(): Map<string, Create[]> {
    const byLastName = new Map<string, Create[]>();
    for (const step of this.readings.flatMap(({ steps }) => steps)) {
      if (step.kind === 'create') cached(byLastName, step.target.parts.at(-1) ?? '', () => []).push(step);
    }
    return byLastName;
  }
}
