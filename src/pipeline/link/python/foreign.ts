import type { Connection } from '../../../model/jdbcUrl';
import type { Datum } from '../datum';
import type { Namespace } from '../Routines';

/** A connection to a database, which keeps its own USE. */
export interface Link extends Connection {
  namespace?: Namespace;
}

/** A value from outside the project, such as a library's function or its result. Only how it was reached is known. */
export type Foreign = Extract<Datum, { kind: 'unknown' }> & {
  /** `psycopg2.connect().cursor`. One that starts at a parameter starts with its name. */
  path?: string;
  link?: Link;
};

/** Enough to tell any library's call. */
const LONGEST_PATH = 200;
const LAST_NAME = /([\p{L}\d_]+)(?:\(\))*$/u;

export function foreign(path: string, link?: Link): Foreign {
  const name = LAST_NAME.exec(path.slice(path.lastIndexOf('.') + 1))?.[1];
  const kept =
    path.length > LONGEST_PATH ? `${path.slice(0, LONGEST_PATH / 2)}…${path.slice(-LONGEST_PATH / 2)}` : path;
  return { kind: 'unknown', name, provisional: true, path: kept, link };
}

export function pathOf(value: Foreign): string {
  return value.path ?? value.name ?? '';
}

export function memberOf(owner: Foreign, name: string): Foreign {
  return foreign(`${pathOf(owner)}.${name}`, owner.link);
}

export function linkOf(datum: Datum | undefined): Link | undefined {
  return datum?.kind === 'unknown' ? (datum as Foreign).link : undefined;
}
