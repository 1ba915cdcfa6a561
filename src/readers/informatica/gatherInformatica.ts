import { groupBy } from '../../model/groupBy';
import { verbatim } from '../../model/mappedText';
import type { Claim, TextFile } from '../format';
import { parseXml } from '../syntax/parseXml';
import type { XmlElement } from '../syntax/XmlElement';
import { ownersOf } from './owners';

/** What exports take from each other, and from the parameter files beside them. */
export interface InformaticaProject {
  /** By the workflow, worklet or session that they are for, in lower case, or `global`. */
  parameters: Map<string, [name: string, value: string][]>;
  /** For a bare table name in lower case, the owner that a source definition gives it. */
  owners: Map<string, string>;
  /** The XML of the sessions that were exported without their mapping, by the mapping's name. */
  straySessions: Map<string, string[]>;
}

const PARAMETER_FILE = /\.(?:prm|par|parm|params?|txt)$/i;
/** Most of an export, and nothing that another file needs. */
const DETAIL = /<(?:TRANSFORMFIELD|CONNECTOR|TABLEATTRIBUTE|METADATAEXTENSION)\s[^<>]*\/>/g;

export function gatherInformatica(exports: TextFile[], files: TextFile[]): Map<string, Claim> {
  const allFolders: XmlElement[] = [];
  const strays: [mapping: string, xml: string][] = [];
  for (const { text } of exports) {
    const outline = text.replace(DETAIL, '');
    const folders = parseXml(verbatim(outline)).root.all('POWERMART', 'REPOSITORY', 'FOLDER');
    const mappings = new Set(folders.flatMap((folder) => folder.all('MAPPING')).map((xml) => xml.attribute('NAME')));
    for (const session of folders.flatMap(sessionsIn)) {
      const mapping = session.attribute('MAPPINGNAME');
      if (!mappings.has(mapping)) strays.push([mapping, outline.slice(...session.span)]);
    }
    for (const folder of folders) allFolders.push(folder);
  }
  const byMapping = [...groupBy(strays, ([mapping]) => mapping)];
  const context: InformaticaProject = {
    parameters: parametersIn(files.filter(({ path, text }) => PARAMETER_FILE.test(path) && /^[ \t]*\[/m.test(text))),
    owners: ownersOf(allFolders, allFolders.flatMap(sessionsIn)),
    straySessions: new Map(byMapping.map(([mapping, sessions]) => [mapping, sessions.map(([, xml]) => xml)])),
  };
  return new Map(exports.map(({ path }) => [path, { context }]));
}

function sessionsIn(folder: XmlElement): XmlElement[] {
  const holders = [folder];
  for (const holder of holders)
    for (const inner of [...holder.all('WORKFLOW'), ...holder.all('WORKLET')]) holders.push(inner);
  return holders.flatMap((holder) => holder.all('SESSION'));
}

function parametersIn(files: TextFile[]): InformaticaProject['parameters'] {
  const sections: InformaticaProject['parameters'] = new Map();
  for (const { text } of files) {
    let section: [string, string][] = [];
    // A heading is [folder.WF:workflow.ST:session], or any start of that.
    for (const [, heading, name, value = ''] of text.matchAll(/^[ \t]*(?:\[(.*)\]|\$+(\w+)[ \t]*=(.*))/gm)) {
      if (name) section.push([name, value.trim()]);
      else {
        const owner = heading?.split(/[.:]/).at(-1)?.toLowerCase() ?? '';
        section = sections.get(owner) ?? [];
        sections.set(owner, section);
      }
    }
  }
  return sections;
}
