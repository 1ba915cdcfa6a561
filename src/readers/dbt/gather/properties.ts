/** What the YAML beside the models says: sources, and the descriptions and settings of everything else. */

import { addToGroup } from '../../../model/groupBy';
import type { Column, Span } from '../../../model/lineage';
import { unquotedName } from '../../../model/unquotedName';
import type { Dict, Value } from '../../../sql/jinja/value';
import type { TextFile } from '../../format';
import type { Project, Resource } from '../project';
import { at, configure, dictAt, listAt, textAt } from '../settings';
import type { Namer } from './Namer';

const DOC_BLOCK = /\{%-?\s*docs\s+(\w+)\s*-?%\}([\s\S]*?)(?:\{%-?\s*enddocs|$)/g;
const DOC_CALL = /\{\{-?\s*doc\((?:\s*["']\w+["']\s*,)?\s*["'](\w+)["']\s*\)\s*-?\}\}/g;

export type Docs = Map<string, string>;

/** What YAML adds to the resource in one file. */
export interface Patch extends Pick<Resource, 'comment' | 'described'> {
  config: Dict;
  /** For a version of a model: what `ref` calls it, and its table's name by default. */
  version?: { keys: string[]; identifier: string };
}

export function addDocs(docs: Docs, markdown: string): void {
  for (const [, name = '', body = ''] of markdown.matchAll(DOC_BLOCK)) docs.set(name, body.trim());
}

/** By the name of the file that each describes. */
export function patchesIn(yaml: Value, docs: Docs): [string, Patch][] {
  const entries = ['models', 'seeds', 'snapshots'].flatMap((section) => listAt(yaml, section));
  return entries.flatMap((entry): [string, Patch][] => {
    const name = textAt(entry, 'name') ?? '';
    const patch = { ...describe(entry, docs), config: dictAt(entry, 'config') };
    const versions = listAt(entry, 'versions');
    if (versions.length === 0) return [[name, patch]];

    const numbers = versions.map((version) => textAt(version, 'v') ?? '');
    const latest = textAt(entry, 'latest_version') ?? numbers.toSorted((a, b) => Number(a) - Number(b)).at(-1);
    return versions.flatMap((version, index) => {
      const number = numbers[index];
      const identifier = `${name}_v${number}`.replaceAll('.', '_');
      const keys = [`${name}.v${number}`].concat(number === latest ? name : []);
      const config = configure(new Map(patch.config), dictAt(version, 'config'));
      const described = (patch.described ?? []).concat(describe(version, docs).described ?? []);
      const files = [textAt(version, 'defined_in') ?? `${name}_v${number}`].concat(number === latest ? name : []);
      return files.map((file): [string, Patch] => [
        file,
        { ...patch, config, described, version: { keys, identifier } },
      ]);
    });
  });
}

/** Each table of each source, named `source.table`. */
export function sourcesIn(file: TextFile, yaml: Value, project: Project, namer: Namer, docs: Docs) {
  const spanOf = locator(file.text);
  return listAt(yaml, 'sources').flatMap((source) => {
    const sourceName = namer.setting(project, at(source, 'name')) ?? '';
    const schema = namer.setting(project, at(source, 'schema') ?? at(source, 'dataset')) ?? sourceName;
    return listAt(source, 'tables').flatMap((entry): Omit<Resource, 'project'>[] => {
      const name = namer.setting(project, at(entry, 'name'));
      if (name === undefined) return [];
      const identifier = unquotedName(namer.setting(project, at(entry, 'identifier')) ?? name);
      const description = describe(entry, docs);
      const table = { schema: unquotedName(schema), identifier };
      return [
        { kind: 'source', name: `${sourceName}.${name}`, table, span: spanOf(name), config: new Map(), ...description },
      ];
    });
  });
}

/** Since dbt 1.9, a snapshot may be no more than an entry that names a relation. */
export function snapshotsIn(file: TextFile, yaml: Value): Pick<Resource, 'name' | 'span' | 'code'>[] {
  const spanOf = locator(file.text);
  return listAt(yaml, 'snapshots').flatMap((entry) => {
    const [name, relation] = [textAt(entry, 'name'), textAt(entry, 'relation')];
    if (name === undefined || relation === undefined) return [];
    return [{ name, span: spanOf(name), code: { language: 'jinja', text: `select * from {{ ${relation} }}` } }];
  });
}

/** For an entry in YAML, whose columns are a list, or a node in a manifest, whose columns are a mapping. */
export function describe(entry: Value, docs: Docs): Pick<Resource, 'comment' | 'described' | 'describesAll'> {
  const commentOf = (item: Value) =>
    textAt(item, 'description')?.replace(DOC_CALL, (call, name) => docs.get(name) ?? call);
  const listed = at(entry, 'columns');
  const items = listed instanceof Map ? Array.from(listed.values()) : listAt(listed);
  const columns = new Map<string, Column>();
  for (const item of items) {
    const name = unquotedName(textAt(item, 'name') ?? '').toLowerCase();
    // `address.city` describes a field of a struct.
    if (name === '' || name.includes('.')) continue;
    const [type, comment] = [textAt(item, 'data_type'), commentOf(item)];
    columns.set(name, { name, ...(type && { type }), ...(comment && { comment }) });
  }
  // Columns are often listed only to hang tests on them.
  const describesAll = items.some((item) => listAt(item, 'tests').length + listAt(item, 'data_tests').length === 0);
  const described = columns.size > 0 ? Array.from(columns.values()) : undefined;
  return { comment: commentOf(entry), described, describesAll };
}

/** Finds the `name:` lines of entries that are asked for in the order in which they stand. */
function locator(text: string): (name: string) => Span {
  let lines: Map<string, Span[]> | undefined;
  let done = 0;
  return (name) => {
    if (!lines) {
      lines = new Map();
      for (const { 0: line, 1: found = '', index } of text.matchAll(/\bname: *["']?([^\s"',}]+)["']?/g)) {
        const span: Span = [index, index + line.length];
        addToGroup(lines, found, span);
      }
    }
    const span = lines.get(name)?.find(([start]) => start >= done) ?? [done, done];
    done = span[1];
    return span;
  };
}
