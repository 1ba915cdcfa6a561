import { parser } from '@lezer/python';
import { type MappedText, replaceMapped } from '../../model/mappedText';
import type { Finding, Reading } from '../../model/reading';
import { malformed } from '../syntax/malformed';
import { PythonLowering } from './PythonLowering';

/** Reads Python, in a file of its own or inside a notebook, a workflow or a string. */
export function readPython(script: MappedText): Reading {
  const source = replaceMapped(script, /\r\n?/g, () => '\n');
  const tree = parser.parse(source.text);
  const findings: Finding[] = [];
  tree.iterate({
    enter({ type, from }) {
      if (type.isError && findings.length === 0) findings.push(malformed('Python', source, from));
    },
  });
  return { steps: new PythonLowering(source).block(tree.topNode), findings };
}
