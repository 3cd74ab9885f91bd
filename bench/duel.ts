import { countPieces } from '../src/engine/board/board';
import { Dice } from '../src/engine/dice';
import { accepted } from '../src/engine/errors';
import { Match } from '../src/engine/match/match';
import { forBothSeats, otherSeat, type Seat } from '../src/engine/match/versus';
import { duel } from '../src/games/duel';
import { rivalMove } from '../src/games/duel/rivals/choose';
import { RIVALS } from '../src/games/duel/rivals/rivals';
import { launchOfSeat, playMove } from '../src/games/duel/rules';
import type { DuelState } from '../src/games/duel/state';
import { tryFlight } from '../src/games/shared/sky/flight';
import { NEXT_BALLOON_MS } from '../src/play/table/round-clock';
import { mean, median, percent, printTable, seeds } from './report';

const SEEDS = 200;

/** Each player's first releases are at random. */
const RANDOM_OPENING = 2;

type Player = (state: DuelState, side: Seat, dice: Dice) => { col: number; ms: number };

export const rival =
  (level: number): Player =>
  (state, side) => {
    const { move, ms } = rivalMove(level, state, side);
    return { col: move.col, ms: Math.max(NEXT_BALLOON_MS, ms) };
  };

/** Pops the most that it can; failing that, joins the largest region, in the shortest column. */
export const biggestPop =
  (paceMs: number): Player =>
  (state, side, dice) => {
    const sky = launchOfSeat(state, side);
    const values = state.comingRow.map((_, col) => {
      const { board, joined, stop } = tryFlight(sky, col);
      const isFatal = board[board.length - 1][col] !== 0;
      return isFatal ? -Infinity : -1000 * countPieces(board) + 100 * joined - stop.row;
    });
    return {
      col: values.indexOf(Math.max(...values)),
      ms: paceMs * (0.7 + dice.below(601) / 1000),
    };
  };

/** The same rule, with each release as soon as the table allows it. */
export const hurried: Player = (state, side, dice) => ({
  ...biggestPop(0)(state, side, dice),
  ms: NEXT_BALLOON_MS,
});

/** Plays a duel on a simulated clock. A player decides on the sky as it is when the move is due. */
function playDuel(players: Record<Seat, Player>, seed: string, turns: boolean) {
  let { state } = new Match(duel, { turns }, seed);
  const dice = Dice.fromSeed(`pace ${seed}`);
  const due = forBothSeats((side) => players[side](state, side, dice).ms + dice.below(1000) / 1000);
  const released = { a: 0, b: 0 };
  const worstLag = { a: 0, b: 0 };
  let now = 0;
  while (!state.winner) {
    const side = turns ? state.toMove : due.a < due.b ? 'a' : 'b';
    const { col: chosen, ms } = players[side](state, side, dice);
    // Equal players would otherwise mirror each other to a draw.
    const col = released[side]++ < RANDOM_OPENING ? dice.below(state.options.cols) : chosen;
    now = turns ? now + ms : due[side];
    due[side] += ms;
    state = accepted(playMove(state, { side, col }));
    const load = forBothSeats((one) => countPieces(state.skies[one].board));
    worstLag[side] = Math.max(worstLag[side], load[side] - load[otherSeat(side)]);
  }
  const isComeback = state.winner !== 'draw' && worstLag[state.winner] >= 4 * state.options.cols;
  return { state, minutes: now / 60_000, isComeback };
}

/** The figures of a series. Unless `isLeftFixed`, the two change sides from seed to seed. */
export function series(
  first: Player,
  second: Player,
  turns: boolean,
  count = SEEDS,
  isLeftFixed = false,
) {
  const games = seeds('duel', count).map((seed, index) => {
    const side: Seat = isLeftFixed || index % 2 === 0 ? 'a' : 'b';
    const players = forBothSeats((one) => (one === side ? first : second));
    const game = playDuel(players, seed, turns);
    const { winner } = game.state;
    return { ...game, won: winner === side ? 1 : winner === 'draw' ? 0.5 : 0 };
  });
  const share = (test: (game: (typeof games)[0]) => unknown) =>
    percent(games.filter(test).length, count);
  return [
    percent(mean(games.map(({ won }) => won)), 1),
    median(games.map(({ minutes }) => minutes)).toFixed(1),
    median(games.map(({ state }) => state.wave)),
    share(({ state }) => state.decidedBy === 'arrival'),
    share(({ isComeback }) => isComeback),
  ];
}

const COLUMNS = ['The first wins', 'Minutes', 'Waves', 'Ended by an attack', 'Comebacks'];

/** The ladder's win rates, the length of games, and whether either side has the advantage. */
export function benchDuel(): void {
  const ladder = RIVALS.slice(1).flatMap(({ level, name }) =>
    [false, true].map((turns) => [
      `${name} against ${RIVALS[level - 2].name}, ${turns ? 'by turns' : 'live'}`,
      ...series(rival(level), rival(level - 1), turns),
    ]),
  );
  printTable(
    `The rivals, ${SEEDS} seeds`,
    ['Players', ...COLUMNS],
    [
      ...ladder,
      ['The biggest pop at 3 s against Puff, live', ...series(biggestPop(3000), rival(1), false)],
      [
        `The biggest pop at the fastest pace against Tempest, ${5 * SEEDS} seeds`,
        ...series(hurried, rival(5), false, 5 * SEEDS),
      ],
      ['Tempest against the biggest pop, by turns', ...series(rival(5), biggestPop(2000), true)],
    ],
  );
  const equals = { 'The biggest pop at 2 s': biggestPop(2000), Gust: rival(3), Nimbus: rival(4) };
  printTable(
    `Equal players, where the first is a, ${5 * SEEDS} seeds`,
    ['Players', ...COLUMNS],
    Object.entries(equals).flatMap(([name, player]) =>
      [false, true].map((turns) => [
        `${name}, ${turns ? 'by turns' : 'live'}`,
        ...series(player, player, turns, 5 * SEEDS, true),
      ]),
    ),
  );
}
