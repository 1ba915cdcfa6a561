import { groupBy } from '../../model/groupBy';
import { fileNameOf } from '../../model/paths';
import type { Claim, TextFile } from '../format';

const GIVES_ROWS = /<type>(?:Mapping(?:In|Out)put|RowsToResult|TransExecutor|JobExecutor)<\/type>/;

/** What Kettle's files take from each other. */
export interface KettleProject {
  /** Every file's path, by its name in lower case. */
  paths: Map<string, string[]>;
  /** By path, the text of each transformation that gives rows to another, in which it is read again. */
  givers: Map<string, string>;
  /** The text of each `shared.xml`, which defines connections for all. */
  sharedObjects: string[];
  /** From `kettle.properties`. */
  variables: [name: string, value: string][];
}

export function gatherKettle(files: TextFile[], isKettle: (file: TextFile) => boolean): Map<string, Claim> {
  const own = files.filter(isKettle);
  const context: KettleProject = {
    paths: groupBy(
      own.map(({ path }) => path),
      (path) => fileNameOf(path).toLowerCase(),
    ),
    givers: new Map(own.filter(({ text }) => GIVES_ROWS.test(text)).map(({ path, text }) => [path, text])),
    sharedObjects: files
      .filter(({ path, text }) => /\.xml$/i.test(path) && text.includes('<sharedobjects>'))
      .map(({ text }) => text),
    variables: files
      .filter(({ path }) => /(?:^|\/)kettle\.properties$/i.test(path))
      .flatMap(({ text }) => [...text.matchAll(/^[ \t]*([\w.-]+)[ \t]*[=:](.*)/gm)])
      .map(([, name = '', value = '']) => [name, value.trim().replace(/\\(.)/g, '$1')]),
  };
  return new Map(own.map(({ path }) => [path, { context, file: path }]));
}
