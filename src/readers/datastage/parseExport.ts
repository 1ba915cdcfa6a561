import { type MappedText, originOf, replaceMapped, sliceMapped } from '../../model/mappedText';
import type { Finding } from '../../model/reading';
import { malformed } from '../syntax/malformed';
import { parseXml } from '../syntax/parseXml';
import type { XmlElement } from '../syntax/XmlElement';
import { DsRecord } from './DsRecord';

const LINE = /^[ \t]*(\S+)[ \t]*(.*)/gm;
const LONG_VALUE_MARK = '=+=+=+=';
/** Compiled code, which may be most of a file. */
const COMPILED = /^DS(?:EXECJOB|BPBINARY|BPSOURCE|UBINARY|ROUTINES)$/;
const CHARACTER = /\\\(([\da-f]{1,4})\)/gi;
const CHARACTER_OR_ESCAPE = /\\(?:\(([\da-f]{1,4})\)|([\\"]))/gi;

/** The jobs, shared containers and parameter sets of an export. */
export function parseExport(source: MappedText): { sections: DsRecord[]; findings: Finding[] } {
  if (!/^\s*</.test(source.text)) return parseDsx(source);
  const { root, findings } = parseXml(source);
  const holder = root.get('DSExport').exists ? root.get('DSExport') : root;
  return { sections: holder.children.map(sectionOf), findings };
}

function parseDsx(source: MappedText): { sections: DsRecord[]; findings: Finding[] } {
  const { text } = source;
  const file = new DsRecord('file', [0, 0]);
  const open = [{ record: file, keyword: '', start: 0, lastProperty: '' }];
  let brokenAt: number | undefined;
  const lines = new RegExp(LINE);
  const skipPast = (mark: string) => {
    const at = text.indexOf(mark, lines.lastIndex);
    if (at < 0) brokenAt ??= lines.lastIndex;
    lines.lastIndex = at < 0 ? text.length : at + mark.length;
    return at < 0 ? text.length : at;
  };

  for (let line = lines.exec(text), top = open.at(-1); line && top; line = lines.exec(text), top = open.at(-1)) {
    const [, name = '', rest = ''] = line;
    const value = rest.trimEnd();
    const start = lines.lastIndex - rest.length;
    if (name === 'BEGIN' && COMPILED.test(value)) skipPast(`END ${value}`);
    else if (name === 'BEGIN') {
      const record = new DsRecord(value.replace(/^DS/, '').toLowerCase(), originOf(source, line.index, start));
      top.record.add(value === 'DSSUBRECORD' ? top.lastProperty : 'records', record);
      open.push({ record, keyword: value, start: line.index, lastProperty: '' });
    } else if (name === 'END') {
      if (value !== top.keyword) brokenAt ??= line.index;
      top.record.span = originOf(source, top.start, start + value.length);
      if (open.length > 1) open.pop();
    } else if (value === LONG_VALUE_MARK) {
      const [from, to] = [lines.lastIndex, skipPast(LONG_VALUE_MARK)];
      top.record.values.set(name.toLowerCase(), () => unescaped(sliceMapped(source, from, to), CHARACTER));
    } else if (value[0] === '"') {
      const end = Math.max(start + 1, start + value.length - 1);
      top.lastProperty = name.toLowerCase();
      top.record.values.set(top.lastProperty, () =>
        unescaped(sliceMapped(source, start + 1, end), CHARACTER_OR_ESCAPE),
      );
    }
  }
  if (open.length > 1) brokenAt ??= text.length;
  return {
    sections: file.all('records'),
    findings: brokenAt === undefined ? [] : [malformed('DSX', source, brokenAt)],
  };
}

function unescaped(value: MappedText, escapes: RegExp): MappedText {
  return replaceMapped(value, escapes, ([, hex, letter]) =>
    hex ? String.fromCharCode(Number.parseInt(hex, 16)) : letter,
  );
}

function sectionOf(section: XmlElement): DsRecord {
  const record = recordOf(section);
  for (const xml of section.all('Record')) {
    const inner = recordOf(xml);
    for (const collection of xml.all('Collection')) {
      for (const sub of collection.all('SubRecord'))
        inner.add(collection.attribute('Name').toLowerCase(), recordOf(sub));
    }
    record.add('records', inner);
  }
  return record;
}

function recordOf(xml: XmlElement): DsRecord {
  const record = new DsRecord(xml.name.toLowerCase(), xml.span);
  record.values.set('identifier', () => xml.mappedAttribute('Identifier'));
  record.values.set('oletype', () => xml.mappedAttribute('Type'));
  for (const property of xml.all('Property')) {
    record.values.set(property.attribute('Name').toLowerCase(), () => unescaped(property.mapped, CHARACTER));
  }
  return record;
}
