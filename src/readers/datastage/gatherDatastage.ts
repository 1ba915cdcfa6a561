import { verbatim } from '../../model/mappedText';
import type { Claim, TextFile } from '../format';
import type { DsRecord } from './DsRecord';
import { parseExport } from './parseExport';
import { parametersOf } from './stagesOf';

/** What jobs take from other exports. */
export interface DatastageProject {
  parameters: [name: string, value: string][];
  /** The text of each shared container, by name. */
  containers: Map<string, string>;
}

const SHARED_PART = /BEGIN DS(?:PARAMETERSETS|SHAREDCONTAINER)|<(?:ParameterSets|SharedContainer)\b/;

export function gatherDatastage(exports: TextFile[]): Map<string, Claim> {
  const context: DatastageProject = { parameters: [], containers: new Map() };
  for (const { text } of exports.filter((file) => SHARED_PART.test(file.text))) {
    const { sections } = parseExport(verbatim(text));
    for (const parameter of parameterSetsOf(sections)) context.parameters.push(parameter);
    for (const section of sections) {
      if (section.kind === 'sharedcontainer')
        context.containers.set(section.text('identifier'), text.slice(...section.span));
    }
  }
  return new Map(exports.map(({ path }) => [path, { context }]));
}

/** The defaults of every parameter set, as `set.name`. */
export function parameterSetsOf(sections: DsRecord[]): [name: string, value: string][] {
  const sets = sections.filter(({ kind }) => kind === 'parametersets').flatMap((section) => section.all('records'));
  return sets.flatMap((set) => parametersOf(set, `${set.text('identifier')}.`));
}
