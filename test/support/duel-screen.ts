import { Match } from '../../src/engine/match/match';
import { forBothSeats } from '../../src/engine/match/versus';
import { duel } from '../../src/games/duel';
import { rivalMove } from '../../src/games/duel/rivals/choose';
import { DataFolder } from '../../src/store/folder';
import { movesIn } from '../../src/store/formats';
import { listSaves } from '../../src/store/saves';
import { Viewport } from '../../src/tui/board/viewport';
import { symbolPoint } from '../../src/tui/paint/geometry';
import { layOutSkies } from '../../src/tui/screens/duel/view/layout';

/** A point in the bottom row of a sky of the usual size, in a window. */
export function pointInSky({ cols: width, rows: height }, { side, col }) {
  const { board } = new Match(duel, {}, '').state;
  const viewports = forBothSeats(() => new Viewport(true));
  layOutSkies({ width, height, look: { isPainted: true } }, viewports, board);
  const { x, y } = symbolPoint(viewports[side].rectOf({ row: board.length - 1, col }));
  return { x, y: Math.floor(y) };
}

/** The duel that is being played with a data folder, as far as it is saved. */
export function savedDuel(home) {
  const { save } = listSaves(new DataFolder(home, () => undefined), { game: duel.id }).at(0) ?? {};
  if (!save) return undefined;
  const match = new Match(duel, save.options, save.seed);
  for (const move of movesIn(save.moves)) match.play(move);
  return match;
}

/** A whole duel of two rivals who take turns: each move, with the position that it leads to. */
export function duelOfRivals(seed, levels = { a: 2, b: 2 }) {
  const match = new Match(duel, {}, seed);
  const steps = [];
  while (!match.state.winner) {
    const before = match.state;
    const { move } = rivalMove(levels[before.toMove], before, before.toMove);
    const text = duel.notation.format(move);
    match.play(text);
    steps.push({ move, text, before, after: match.state });
  }
  return steps;
}
