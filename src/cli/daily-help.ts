import type { Match } from '../engine/match/match';
import type { Context } from '../play/context';
import { printError } from './output';

/** On a server, a hint, or moves that are given and not played, are help with a daily. It says so. */
export function countAsHelp(context: Context, match: Match): void {
  if (!context.online?.noteHelp(match)) return;
  printError(context, "that is help with today's daily, so no later result of it is on the boards");
}
