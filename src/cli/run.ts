import { existsSync } from 'node:fs';
import { version } from '../../package.json';
import { oneLine } from '../export/plainText';
import { closest } from '../graph/search/editDistance';
import { Call, didYouMean } from './Call';
import { EXIT, type ExitStatus, type Terminal, UsageError } from './command';
import { COMMANDS, COMMON_OPTIONS } from './commands';
import { helpFor } from './help';

/** Runs a command line. It never throws. */
export async function run(args: string[], terminal: Terminal): Promise<ExitStatus> {
  try {
    return await dispatch(args[0] === 'help' ? [...args.slice(1), '--help'] : args, terminal);
  } catch (error) {
    // The system's own messages name the cause and the file. Anything else is a fault of ours, and needs its stack.
    const isPlain = error instanceof UsageError || (error instanceof Error && 'syscall' in error);
    terminal.stderr.write(`upriver: ${isPlain ? oneLine(error.message) : ((error as Error).stack ?? error)}\n`);
    return EXIT.failed;
  }
}

async function dispatch(args: string[], terminal: Terminal): Promise<ExitStatus> {
  const [first = ''] = args;
  const named = COMMANDS.find(({ name }) => name === first);
  const near =
    named || existsSync(first)
      ? []
      : closest(
          first,
          COMMANDS.map(({ name }) => name),
        );
  if (near.length > 0) throw new UsageError(`"${first}" is neither a command nor a path.${didYouMean(near)}`);

  const command = named ?? COMMANDS[0];
  const call = new Call(named ? args.slice(1) : args, { ...command.options, ...COMMON_OPTIONS }, terminal);
  if (!call.has('help') && !call.has('version')) return (await command.load())(call);
  terminal.stdout.write(call.has('help') ? helpFor(command) : `${version}\n`);
  return EXIT.ok;
}
