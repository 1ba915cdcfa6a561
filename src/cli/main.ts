#!/usr/bin/env node
import { run } from './run';

// A reader such as `head` may leave early. That is no fault, and the command's own status stands.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.exitCode = 2;
  });
}

const status = await run(process.argv.slice(2), process);
process.exitCode ??= status;
