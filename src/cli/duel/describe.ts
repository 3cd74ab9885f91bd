import { asDuel, duel } from '../../duel';
import { endangeredColumns } from '../../duel/preview';
import { describePlayers } from '../../duel/setup';
import { BOTH_SIDES, type DuelState, otherSide, type Side } from '../../duel/state';
import { describeEnding, describeMove, type Names, skyOf } from '../../duel/words';
import { colorName } from '../../engine/board/board';
import { accepted } from '../../engine/errors';
import type { Match } from '../../engine/match/match';
import { sentences } from '../../engine/text/sentences';
import { capitalize, listOf, plural } from '../../engine/text/words';
import { storedNames, type StoredSeats } from '../../play/duel/seats';
import { print, waitForOutput } from '../output';
import { describeBoard } from '../plain/describe';

/** The size, both skies row by row, and the coming row. Equal skies are read once. */
export function describeSkies({ options, skies, comingRow }: DuelState, names: Names): string[] {
  const describeSky = (side: Side): string[] => describeBoard(skies[side].board, duel.view);
  const isSame = describeSky('a').join() === describeSky('b').join();
  return [
    `Each sky has ${options.rows} rows and ${options.cols} columns.`,
    ...(isSame
      ? ['Both are alike.', ...describeSky('a')]
      : BOTH_SIDES.flatMap((side) => [`${capitalize(skyOf(names[side]))}:`, ...describeSky(side)])),
    `Coming row: ${comingRow.map(colorName).join(', ')}.`,
  ];
}

/** All that a player needs for a move, beside the boards. */
export function describeTurn(state: DuelState, side: Side, names: Names): string {
  const { board, queue, incoming } = state.skies[side];
  const other = otherSide(side);
  const waiting = state.skies[other].incoming;
  const danger = endangeredColumns(board).map((col) => String(col + 1));
  return sentences(
    `${names[side]} to move. Next: ${queue.map(colorName).join(', then ')}.`,
    incoming > 0 && `Incoming: ${incoming}.`,
    waiting > 0 && `Waiting under ${skyOf(names[other])}: ${waiting}.`,
    `Wave in ${plural(state.waveIn, 'release')}.`,
    danger.length > 0 && `Nearly full: column ${listOf(danger, 'and')}.`,
  );
}

/** Prints a duel in words, from its deal to its last move. */
export async function printDuelReplay(played: Match, seats?: StoredSeats): Promise<void> {
  const names = storedNames(seats);
  const match = asDuel(played).rewound();
  print(
    `${duel.title}, replay: ${describePlayers(names.a, names.b)}.`,
    ...describeSkies(match.state, names),
  );
  for (const text of played.moves) {
    const story = describeMove(match.state, accepted(duel.notation.parse(text)), names);
    match.redo();
    print(`Move ${match.moves.length}. ${story}`);
    await waitForOutput();
  }
  const { state } = match;
  print(...(state.winner ? describeEnding(state, names) : ['The duel was not finished.']));
}
