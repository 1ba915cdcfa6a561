import { parse } from 'unbash';
import { type MappedText, replaceMapped } from '../../model/mappedText';
import type { Reading } from '../../model/reading';
import { malformed } from '../syntax/malformed';
import { ShellLowering } from './ShellLowering';

/** Reads a shell script, in a file of its own or inside a workflow or a string. */
export function readShell(script: MappedText): Reading {
  const source = replaceMapped(script, /\r\n?/g, () => '\n');
  const tree = parse(source.text);
  const steps = new ShellLowering(source).list(tree);
  return { steps, findings: (tree.errors ?? []).slice(0, 1).map(({ pos }) => malformed('shell', source, pos)) };
}
