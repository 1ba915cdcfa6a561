import { groupBy } from '../../model/groupBy';
import { type MappedText, sliceMapped } from '../../model/mappedText';
import { parseXml } from '../syntax/parseXml';
import type { DsRecord } from './DsRecord';

type Setting = [name: string, value: MappedText];

/** One entry of a list in a parallel stage's property. Each deeper level has one more mark at its start. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the format's own separators.
const LIST_ENTRY = /\x03([^\x01-\x03]+)\x02([^\x01-\x03]*)/g;

/** A stage's settings, from the three places that stages of different ages keep them. Names are in lower case. */
export class Settings {
  /** In written order, in which an entry of a list is followed by those that belong to it. */
  readonly entries: Setting[];
  private readonly byName: Map<string, Setting[]>;

  /** The first record that has a setting gives it, so a link's pin comes before its stage. */
  constructor(private readonly records: DsRecord[]) {
    this.entries = records.flatMap((record) => record.all('properties')).flatMap(settingsIn);
    this.byName = groupBy(this.entries, ([name]) => name);
  }

  /** Every value of the first of these settings that has any. */
  values(...names: string[]): MappedText[] {
    for (const name of names) {
      const given = [
        ...(this.byName.get(name) ?? []).map(([, value]) => value),
        ...this.records.map((record) => record.mapped(name)),
      ];
      const values = given.filter(({ text }) => text.trim());
      if (values.length > 0) return values;
    }
    return [];
  }

  text(...names: string[]): string {
    return this.values(...names)[0]?.text.trim() ?? '';
  }
}

function settingsIn(property: DsRecord): Setting[] {
  const name = property.name.toLowerCase();
  const value = property.mapped('value');
  if (name === 'xmlproperties') return connectorSettings(value);
  if (!value.text.includes('\x02')) return [[name, value]];
  return [...value.text.matchAll(LIST_ENTRY)].map(({ 0: whole, 1: key = '', 2: text = '', index }) => [
    key.trim().toLowerCase(),
    sliceMapped(value, index + whole.length - text.length, index + whole.length),
  ]);
}

/** A connector's settings are XML. Those of its connection, with the password, are not read. */
function connectorSettings(xml: MappedText): Setting[] {
  const elements = [parseXml(xml).root.get('Properties', 'Usage')];
  for (const { children } of elements) for (const child of children) elements.push(child);
  return elements.map((element) => [element.name.toLowerCase(), element.mapped]);
}
