import { closestPath, segmentsOf } from '../../model/closestPath';
import { groupBy } from '../../model/groupBy';
import type { Span } from '../../model/lineage';
import type { MappedText } from '../../model/mappedText';
import { piecesOf } from '../../model/mappedText';
import { fileNameOf, folderOf } from '../../model/paths';

/** The room that each file has among the project's offsets. */
const STRIDE = 2 ** 32;

/** The project's files: finds them by a path as written, and lays them end to end so that one text can span them. */
export class ProjectFiles {
  private numbers?: Map<string, number>;
  private byName?: Map<string, string[]>;
  private byFolder?: Map<string, string[]>;
  private byFolderName?: Map<string, string[]>;

  constructor(readonly paths: string[]) {}

  /** The file that a path written in `from` means. */
  find(written: string, from: string): string | undefined {
    const name = segmentsOf(written).at(-1) ?? '';
    // SQL*Plus adds the extension itself.
    return closestPath(written, from, this.named(name) ?? this.named(`${name}.sql`) ?? []);
  }

  inFolder(folder: string): string[] {
    this.byFolder ??= groupBy(this.paths, folderOf);
    return this.byFolder.get(folder) ?? [];
  }

  inFoldersNamed(name: string): string[] {
    this.byFolderName ??= groupBy(this.paths, (path) => fileNameOf(folderOf(path).slice(0, -1)));
    return this.byFolderName.get(name) ?? [];
  }

  /** A span of one file, among the project's offsets. */
  locate(file: string, [start, end]: Span): Span {
    this.numbers ??= new Map(this.paths.map((path, number) => [path, number]));
    const base = (this.numbers.get(file) ?? 0) * STRIDE;
    return [base + start, base + end];
  }

  /** The file that one of the project's offsets is in. */
  fileAt(offset: number): string | undefined {
    return this.paths[Math.floor(offset / STRIDE)];
  }

  locateText(file: string, { text, pieces }: MappedText): MappedText {
    return { text, pieces: pieces.map(({ at, origin }) => ({ at, origin: this.locate(file, origin) })) };
  }

  /** Where the longest piece of a text is written, unless it is only a word or so. */
  homeOf(text: MappedText): { file: string; offset: number } | undefined {
    let home: { file: string; offset: number } | undefined;
    let longest = 0;
    for (const { text: piece, origin } of piecesOf(text)) {
      const file = this.fileAt(origin[0]);
      if (file === undefined || piece.length <= longest || !/\s/.test(piece)) continue;
      longest = piece.length;
      home = { file, offset: origin[0] % STRIDE };
    }
    return home;
  }

  /** A text with origins in one file. What comes from elsewhere points at the piece before it, or at `otherwise`. */
  localise({ text, pieces }: MappedText, file: string, otherwise: Span): MappedText {
    const [base] = this.locate(file, [0, 0]);
    const local = pieces.map(({ origin: [start, end] }): Span | undefined =>
      start >= base && end < base + STRIDE ? [start - base, end - base] : undefined,
    );
    const first = local.find(Boolean);
    let nearby: Span = first ? [first[0], first[0]] : otherwise;
    const localised = pieces.map(({ at }, index) => {
      const origin = local[index];
      if (origin) nearby = [origin[1], origin[1]];
      return { at, origin: origin ?? nearby };
    });
    return { text, pieces: localised };
  }

  private named(name: string): string[] | undefined {
    this.byName ??= groupBy(this.paths, (path) => segmentsOf(path).at(-1) ?? '');
    return this.byName.get(name);
  }
}
