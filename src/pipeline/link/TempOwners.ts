import { addToGroup } from '../../model/groupBy';

/**
 * Each temp table of a session, by its last name part, with the script or procedure that made it. It never changes,
 * so a statement can keep the one of its moment. All of a session's share one log, and none is a copy.
 */
export class TempOwners {
  constructor(
    private readonly log = new Map<string, { owner: string; moment: number }[]>(),
    private readonly moment = 0,
  ) {}

  get isEmpty(): boolean {
    return this.moment === 0;
  }

  get(name: string): string | undefined {
    return this.log.get(name)?.findLast(({ moment }) => moment <= this.moment)?.owner;
  }

  names(): string[] {
    return [...this.log.keys()].filter((name) => this.get(name) !== undefined);
  }

  /** Only the latest may be added to. */
  with(name: string, owner: string): TempOwners {
    addToGroup(this.log, name, { owner, moment: this.moment + 1 });
    return new TempOwners(this.log, this.moment + 1);
  }
}
