import { CommanderError } from 'commander';
import { InputError } from '../engine/errors';
import { withCommandFirst } from './command-order';
import { printError, writeStderr } from './output';
import { createProgram } from './program';
import { tidyArguments } from './tidy-arguments';

const BAD_USAGE = 2;
const FAILURE = 1;

function fail(error: unknown): never {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : BAD_USAGE);
  printError(error instanceof Error ? error.message : String(error));
  if (error instanceof InputError) process.exit(BAD_USAGE);
  // Whoever runs Node with --enable-source-maps wants to know where it happened.
  if (process.sourceMapsEnabled && error instanceof Error) writeStderr(`${error.stack ?? ''}\n`);
  process.exit(FAILURE);
}

async function main(): Promise<void> {
  const args = process.argv.slice(2);
  const program = createProgram(args);
  await program.parseAsync(withCommandFirst(program, tidyArguments(program, args)), {
    from: 'user',
  });
}

main().catch(fail);
