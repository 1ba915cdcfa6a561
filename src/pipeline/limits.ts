const MEGABYTE = 1024 * 1024;

/** A JavaScript string holds about 512 million characters. */
export const MAX_FILE_BYTES = 500 * MEGABYTE;
/** Stands for the content of a file past that limit, which is then refused without being read or stored. */
export const TOO_LARGE = '\0too large';
/** What one archive may expand to, the archives inside it included. */
export const MAX_ARCHIVE_BYTES = 1024 * MEGABYTE;
export const MAX_ARCHIVE_FILES = 200_000;
export const MAX_ARCHIVE_DEPTH = 3;

export function inMegabytes(bytes: number): string {
  return `${Math.round(bytes / MEGABYTE)} MB`;
}
