import type { Readable, Writable } from 'node:stream';

/** The part of `process` that commands talk to. */
export interface Terminal {
  stdin: Readable;
  stdout: Writable & { isTTY?: boolean };
  stderr: Writable & { isTTY?: boolean };
}

export interface Option {
  /** What help calls its value. An option without one is a switch. */
  value?: string;
  short?: string;
  multiple?: boolean;
  help: string;
}

export const EXIT = { ok: 0, found: 1, failed: 2 } as const;
export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

/** A wrong call or unreadable input. Its message is all that the user sees. */
export class UsageError extends Error {}
