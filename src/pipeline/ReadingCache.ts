import type { Reading } from '../model/reading';
import type { ReadTask } from './task';

/** Holds one task's reading. Tasks that ask for the same share one. */
export interface Slot {
  reading?: Reading;
}

type Slots = Map<string, Map<string, Slot>>;

/** Readings by all that they depend on. It keeps those that the last finished run used. */
export class ReadingCache {
  /** By settings, then by text. */
  private used: Slots = new Map();
  private earlier: Slots = new Map();
  private readonly contextNumbers = new WeakMap<object, number>();
  private numbersByContent = new Map<string, number>();
  private earlierNumbers = new Map<string, number>();
  private lastNumber = 0;

  slotFor({ format, text, options, context, file }: ReadTask): Slot {
    const claim = context ? stringify([this.numberOf(context), file]) : '';
    const settings = `${format} ${JSON.stringify(options)} ${claim}`;
    const slots = this.used.get(settings) ?? new Map<string, Slot>();
    const slot = slots.get(text) ?? this.earlier.get(settings)?.get(text) ?? {};
    this.used.set(settings, slots.set(text, slot));
    return slot;
  }

  /** Forgets whatever was not asked for since the last call. */
  sweep(): void {
    this.earlier = this.used;
    this.used = new Map();
    this.earlierNumbers = this.numbersByContent;
    this.numbersByContent = new Map();
  }

  /** Equal contexts get the same number, which stands for their megabytes in each file's key. */
  private numberOf(context: object): number {
    let number = this.contextNumbers.get(context);
    if (number === undefined) {
      const content = stringify(context);
      number = this.numbersByContent.get(content) ?? this.earlierNumbers.get(content) ?? ++this.lastNumber;
      this.numbersByContent.set(content, number);
      this.contextNumbers.set(context, number);
    }
    return number;
  }
}

function stringify(data: unknown): string {
  return JSON.stringify(data, (_, value) => (value instanceof Map || value instanceof Set ? [...value] : value));
}
