import { duel, type DuelMatch } from '../../duel';
import { BOTH_SIDES, type DuelState } from '../../duel/state';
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
export async function printDuel(match: DuelMatch, flags: PrintFlags): Promise<void> {
  if (flags.json) await printMatch(match, flags);
  else print(formatSkies(match.state));
}

/** Deals the duel that the flags describe, and prints it. */
export async function printNewDuel(flags: DuelFlags): Promise<void> {
  const match = await startMatch(duel, flags);
  printRandomSeed(match, flags);
  await printDuel(match, flags);
}
