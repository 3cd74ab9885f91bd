import { CommanderError } from 'commander';
import { InputError } from '../engine/errors';
import type { Context } from '../play/context';
import { Exit } from '../play/terminal-device';
import { withCommandFirst } from './command-order';
import { printError } from './output';
import { createProgram } from './program';
import { tidyArguments } from './tidy-arguments';

const BAD_USAGE = 2;
const FAILURE = 1;

/** Runs a command line to its end, and resolves to the exit status. An error is told in one line. */
export async function runCommand(context: Context, args: readonly string[]): Promise<number> {
  try {
    const program = createProgram(context, args);
    const tidied = tidyArguments(context, program, args);
    await program.parseAsync(withCommandFirst(program, tidied), { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof Exit) return error.status;
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_USAGE;
    printError(context, error instanceof Error ? error.message : String(error));
    if (error instanceof InputError) return BAD_USAGE;
    context.logFailure(error);
    return FAILURE;
  }
}
