import type { Outcome, Task } from '../pipeline/task';

/** Several tasks travel together, since a message costs as much as reading a small file. */
export interface Batch {
  /** Project contexts that this worker has not seen yet, by number. */
  contexts: [number: number, context: object][];
  /** Numbers of the contexts that no task will ask for again. */
  forget: number[];
  tasks: { task: Task; context?: number }[];
}

/** One outcome for each of a batch's tasks, in order. */
export type Reply = Outcome[];

/** What the pool needs of a Web Worker or a Node thread. */
export interface Thread {
  send(batch: Batch): void;
  stop(): void;
}

export type StartThread = (onReply: (reply: Reply) => void, onCrash: (error: unknown) => void) => Thread;
