import type { MappedText } from '../../model/mappedText';
import type { Reading, ReadOptions } from '../../model/reading';

/** The reading that the linker may ask for. What `options` leaves out is as the user chose it. */
export interface LinkServices {
  /** The user's own values, for the names that a script leaves unset. */
  variables?: Record<string, string>;
  /** Every text file by its path, also those that no reader took, since a script may open any. */
  texts?: ReadonlyMap<string, string>;
  /** Reads one of the project's files again. These variables come before the user's. */
  readFile(path: string, options: Partial<ReadOptions>): Promise<Reading>;
  readSql(source: MappedText, options: Partial<ReadOptions>): Promise<Reading>;
}

export interface ReadFile {
  path: string;
  reading: Reading;
}
