import { asDuel, duel } from '../../duel';
import { BOTH_SIDES, type DuelState } from '../../duel/state';
import { InputError } from '../../engine/errors';
import type { Match } from '../../engine/match/match';
import { formatBoard } from '../../engine/text/board-text';
import type { PrintFlags } from '../flags';
import { print } from '../output';
import { printMatch } from '../print';
import { printRandomSeed, startMatch } from '../start-match';
import type { DuelFlags } from './flags';

/** Both boards, that of `a` first, with an empty line between. */
export function formatSkies({ skies }: DuelState): string {
  return BOTH_SIDES.map((side) => formatBoard(skies[side].board)).join('\n\n');
}

/** Prints a duel as the flags say. */
export async function printDuel(match: Match, flags: PrintFlags): Promise<void> {
  if (flags.trace) throw new InputError('a duel has no --trace; use --print-board or --json');
  if (flags.json) await printMatch(match, flags);
  else print(formatSkies(asDuel(match).state));
}

/** Deals the duel that the flags describe, and prints it. */
export async function printNewDuel(flags: DuelFlags): Promise<void> {
  const match = await startMatch(duel, flags);
  printRandomSeed(match, flags);
  await printDuel(match, flags);
}
