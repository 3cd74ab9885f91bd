import * as built from '../dist';
import type { Cell } from '../src/engine/board/board';
import { regionAt } from '../src/engine/board/regions';
import type { Game } from '../src/engine/match/game';
import { recordOf } from '../src/engine/match/record';
import type { Options } from '../src/engine/options/option';
import { isMarked } from '../src/engine/review/review';
import { balloons, breaker, candy, drop, lines } from '../src/games';
import { ReviewTask } from '../src/play/jobs/review-task';
import { jobs } from '../test/support/context';
import { randomMove } from '../test/support/positions';
import { biggestPop } from './balloons';
import { mean, printTable, seeds } from './report';
import { biggestCrush, byTips, greedy, longestRun, type Player, playOut } from './tips';

/** A game that can no longer be won would go on for ever. */
const MOST_MOVES = 400;

const biggestGroup = greedy<Cell>(({ state }, cell) => regionAt(state.board, cell).length);
const careless: Player = (match, dice) =>
  dice.below(4) === 0 ? randomMove(match, dice) : byTips(match, dice);

const times = (count: number, options: Options): Options[] => Array(count).fill(options);
const PUZZLES = Array.from({ length: 60 }, (_, index) => ({ mode: 'puzzle', level: index + 1 }));

/** Each game and mode: its deals, and the player who takes the best-looking move in it. */
const VARIANTS: [name: string, game: Game, deals: Options[], hasty: Player][] = [
  ['Classic', balloons, times(40, {}), biggestPop],
  ['Chains', balloons, times(30, { chains: true }), biggestPop],
  ['Storm', balloons, times(20, { mode: 'storm' }), biggestPop],
  ['Puzzles', balloons, PUZZLES, biggestPop],
  ['Color Lines', lines, times(30, {}), longestRun],
  ['Color Lines, classic', lines, times(10, { mode: 'classic' }), longestRun],
  ['Candy Swap', candy, times(100, {}), biggestCrush],
  ['Bubble Drop, level 2', drop, times(10, { level: 2 }), biggestGroup],
  ...['classic', 'samegame', 'shifter', 'continuous', 'megashift'].map(
    (mode): (typeof VARIANTS)[0] => [
      `Bubble Breaker, ${mode}`,
      breaker,
      times(3, { mode }),
      biggestGroup,
    ],
  ),
];

type Played = ReturnType<typeof playOut>;

/** What the review charges for a game, and what the tips gain over it on the same deal. */
function compare(played: Played, tipped: Played) {
  const { game } = played.match;
  const review = built.reviewMatch(
    built.matchFrom(built.findGame(game.id), recordOf(played.match)),
  );
  const marked = review.moves.filter(isMarked).length;
  if (game === lines) {
    // A level ends at its target, and the tips outlast any limit in classic, so equal moves count.
    const count = Math.min(played.moves, tipped.moves);
    const [worse, better] = [played, tipped].map(({ match }) => match.stateAfter(count).score);
    const charged = review.moves.slice(0, count).reduce((sum, { loss }) => sum + loss, 0);
    return { marked, charged, gained: better - worse };
  }
  const gained = {
    moves: played.moves - tipped.moves,
    wins: Number(tipped.won) - Number(played.won),
    points: tipped.score - played.score,
  }[review.unit as string];
  return { marked, charged: review.loss, gained };
}

/** Whether the losses add up to what better play really gains, in every game and mode. */
function benchCharges() {
  const rows = VARIANTS.flatMap(([name, game, deals, hasty]) => {
    const playAll = (player: Player) =>
      seeds('review', deals.length).map((seed, index) =>
        playOut(game, deals[index], seed, player, MOST_MOVES),
      );
    const tipped = playAll(byTips);
    return Object.entries({ hasty, careless }).map(([kind, player]) => {
      const games = playAll(player).map((played, index) => compare(played, tipped[index]));
      const [marked, charged, gained] = ['marked', 'charged', 'gained'].map((figure) =>
        mean(games.map((one) => one[figure])),
      );
      const figures = [marked, charged, gained].map((value) => value.toFixed(1));
      return [name, deals.length, kind, ...figures, (charged / gained).toFixed(2)];
    });
  });
  printTable(
    'Reviews of a hasty player (the best-looking move) and a careless one (tips, with one move in four at random)',
    ['Game', 'Deals', 'Player', 'Marked', 'Charged', 'Gained by tips', 'Ratio (goal 0.5–1.5)'],
    rows,
  );
}

async function benchSpeed() {
  const games = seeds('review', 200).map((seed) => playOut(balloons, {}, seed, biggestPop, 31));
  const rows = [];
  for (const { match } of games.filter(({ moves }) => moves === 30).slice(0, 5)) {
    const start = performance.now();
    await new ReviewTask(jobs, match).run();
    rows.push([match.seed, Math.round(performance.now() - start)]);
  }
  printTable('A review of 30 moves on the worker thread (limit 3,000)', ['Seed', 'ms'], rows);
}

/** The speed and the honesty of the review. */
export async function benchReview() {
  await benchSpeed();
  benchCharges();
}
