import type { Claim, TextFile } from '../format';

/** The sections of a project's parameter files, by the workflow, worklet or session that each is for, or `global`. */
export type Parameters = Map<string, [name: string, value: string][]>;

/** Gives every export the values in the parameter files beside it. */
export function gatherParameters(files: TextFile[], exports: TextFile[]): Map<string, Claim> {
  const context: Parameters = new Map();
  for (const { text } of files) {
    let section: [string, string][] = [];
    // A heading is [folder.WF:workflow.ST:session], or any start of that.
    for (const [, heading, name, value = ''] of text.matchAll(/^[ \t]*(?:\[(.*)\]|\$+(\w+)[ \t]*=(.*))/gm)) {
      if (name) section.push([name, value.trim()]);
      else {
        const owner = heading?.split(/[.:]/).at(-1)?.toLowerCase() ?? '';
        section = context.get(owner) ?? [];
        context.set(owner, section);
      }
    }
  }
  return new Map(exports.map(({ path }) => [path, { context }]));
}
