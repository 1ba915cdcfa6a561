import type { Tree } from '@lezer/common';
import { parser } from '@lezer/python';
import { joinMapped, type MappedText, replaceMapped, sliceMapped } from '../../model/mappedText';
import type { Finding, Reading } from '../../model/reading';
import { malformed } from '../syntax/malformed';
import { PythonLowering } from './PythonLowering';

const TOUCHES_DATA = /[sh]ql|spark|execute|insert|select\s|Operator/i;

/** Reads Python, in a file of its own or inside a notebook, a workflow or a string. */
export function readPython(script: MappedText): Reading {
  const source = withoutBracketedWith(
    replaceMapped(script, /\r\n?|\u00a0/g, ([found]) => (found === '\u00a0' ? ' ' : '\n')),
  );
  const tree = parse(source.text);
  const findings: Finding[] = [];
  // Code that is broken but touches no data hides no lineage.
  if (TOUCHES_DATA.test(source.text)) {
    tree.iterate({
      enter({ type, from }) {
        if (type.isError && findings.length === 0 && !isGap(source.text, from))
          findings.push(malformed('Python', source, from));
      },
    });
  }
  return { steps: new PythonLowering(source).block(tree.topNode), findings };
}

/** Lezer gives up on a long chain such as 200 `withColumn`s, by a count that it has no setting for. */
function parse(text: string): Tree {
  for (const parsing = parser.startParse(text); ; ) {
    const tree = Object.assign(parsing, { bigReductionCount: 0 }).advance();
    if (tree) return tree;
  }
}

/** The grammar loses its place in the indentation after `with (a, b):`, so the items are put on one bare line. */
function withoutBracketedWith(source: MappedText): MappedText {
  const parts: MappedText[] = [];
  let done = 0;
  for (const { 1: start = '', 2: items = '', index } of source.text.matchAll(
    /^([ \t]*with )(\((?:\n[^:]{0,2000}?\n[ \t]*|[^()\n]*)\)):$/gm,
  )) {
    const from = index + start.length;
    const bare = replaceMapped(sliceMapped(source, from + 1, from + items.length - 1), /(?:\s#.*)?\n/g, () => ' ');
    parts.push(sliceMapped(source, done, from), bare);
    done = from + items.length;
  }
  return joinMapped([...parts, sliceMapped(source, done)]);
}

/** What the grammar lacks and recovers from unharmed: Python 2's `print a, b` and `10L`, a bare `yield`, and `1.`. */
function isGap(text: string, offset: number): boolean {
  const before = text.slice(Math.max(0, offset - 2000), offset);
  return /\bprint\b[^(\n].*$|\byield\s*(?:#.*)?$|\d\.?\s*$/.test(
    before.slice(before.trimEnd().lastIndexOf('\n') + 1).trimEnd(),
  );
}
