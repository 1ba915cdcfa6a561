import type { Option } from './command';
import { COMMANDS, COMMON_OPTIONS, type Command } from './commands';

const WIDTH = 100;
const STATUS =
  'The exit status is 0 for success, 1 where diff or check found something,\nand 2 for a wrong call or unreadable input.';

export function helpFor(command: Command): string {
  const isMain = command === COMMANDS[0];
  const examples = isMain ? COMMANDS.flatMap((each) => each.examples.slice(0, 1)) : command.examples;
  const sections = [
    isMain ? 'Upriver shows where every table and column comes from, and what a change would break.' : command.summary,
    isMain
      ? `Usage:\n${twoColumns(COMMANDS.map(({ usage, summary }) => [`upriver ${usage}`, summary]))}`
      : `Usage: upriver ${command.usage} [options]`,
    `Options:\n${twoColumns(Object.entries({ ...command.options, ...COMMON_OPTIONS }).map(optionLine))}`,
    `Examples:\n${examples.map((example) => `  upriver ${example}`).join('\n')}`,
    isMain ? `upriver <command> --help gives a command's own options.\n${STATUS}` : STATUS,
  ];
  return `${sections.join('\n\n')}\n`;
}

function optionLine([name, { short, value, help }]: [string, Option]): [string, string] {
  return [`${short ? `-${short}, ` : '    '}--${name}${value ? ` ${value}` : ''}`, help];
}

function twoColumns(rows: [string, string][]): string {
  const indent = Math.max(...rows.map(([left]) => left.length)) + 4;
  const line = new RegExp(`\\S.{0,${WIDTH - indent - 1}}(?=\\s|$)`, 'g');
  return rows
    .map(([left, right]) => `  ${left}`.padEnd(indent) + right.match(line)?.join(`\n${' '.repeat(indent)}`))
    .join('\n');
}
