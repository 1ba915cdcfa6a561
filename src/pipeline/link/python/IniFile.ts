import { type Datum, textDatum, UNKNOWN } from '../datum';
import { fileText } from '../scripts/projectTexts';
import { stringOf } from '../scripts/scriptData';
import { type Invocation, oneOrMany } from './Invocation';
import { OpenFile } from './OpenFile';
import { objectOf, PyObject } from './PyObject';
import { setting } from './settings';

/** A `ConfigParser`, or one of its sections. */
export class IniFile extends PyObject {
  constructor(
    /** By section, a line break and key. */
    private readonly values = new Map<string, string>(),
    private readonly section?: string,
  ) {
    super();
  }

  override item(key: Datum, at: Invocation): Datum {
    if (this.section === undefined) return new IniFile(this.values, stringOf(key)).datum;
    const name = stringOf(key).toLowerCase();
    const value = this.values.get(`${this.section}\n${name}`) ?? this.values.get(`DEFAULT\n${name}`);
    return setting(at.run, stringOf(key), value === undefined ? at.option('fallback') : textDatum(value));
  }

  override async method(name: string, call: Invocation): Promise<Datum> {
    const [first = UNKNOWN, second = UNKNOWN] = call.args;
    if (name.startsWith('get')) {
      return this.section === undefined
        ? new IniFile(this.values, stringOf(first)).item(second, call)
        : this.item(first, call);
    }
    for (const source of name.startsWith('read') ? oneOrMany(first) : []) {
      let section = '';
      const text = stringOf(fileText(call.run, objectOf(source, OpenFile)?.path ?? stringOf(source)));
      for (const [, heading, key = '', value = ''] of text.matchAll(/^[ \t]*(?:\[(.+)\]|([\w.-]+)[ \t]*[=:](.*))/gm)) {
        section = heading ?? section;
        if (heading === undefined) this.values.set(`${section}\n${key.toLowerCase()}`, value.trim());
      }
    }
    return UNKNOWN;
  }
}
