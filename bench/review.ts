import * as built from '../dist';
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
import { byTips, type Player, playOut } from './tips';

/** The player, but with one move in `every` at random. */
const careless =
  (player: Player, every: number): Player =>
  (match, dice) =>
    dice.below(every) === 0 ? randomMove(match, dice) : player(match, dice);

/** Plays games to their first ending, and gives the means of their results and reviews. */
function reviewed(game: Game, variants: Options[], player: Player, most?: number) {
  const games = seeds('review', variants.length).map((seed, index) => {
    const played = playOut(game, variants[index], seed, player, most);
    const match = built.matchFrom(built.findGame(game.id), recordOf(played.match));
    return { ...played, review: built.reviewMatch(match) };
  });
  return {
    games,
    won: mean(games.map(({ won }) => Number(won))),
    moves: mean(games.map(({ moves }) => moves)),
    score: mean(games.map(({ score }) => score)),
    loss: mean(games.map(({ review }) => review.loss)),
    marked: mean(games.map(({ review }) => review.moves.filter(isMarked).length)),
  };
}

const times = (count: number, options: Options): Options[] => Array(count).fill(options);

/** Whether the losses of classic games add up to the moves really lost, and how long a review takes. */
export async function benchClassicReview() {
  const players = {
    Tips: byTips,
    'Biggest pop': biggestPop,
    'The same, one move in five at random': careless(biggestPop, 5),
  };
  // A game that can no longer be won would go on for ever.
  const results = Object.values(players).map((player) =>
    reviewed(balloons, times(200, {}), player, 300),
  );
  printTable(
    'Reviews of Balloon Bash, 12×10, means of 200 seeds',
    ['Player', 'Won', 'Moves', 'Beyond the tips', 'Total loss', 'Marked moves'],
    results.map(({ won, moves, loss, marked }, index) => [
      Object.keys(players)[index],
      `${(100 * won).toFixed(1)}%`,
      ...[moves, moves - results[0].moves, loss, marked].map((value) => value.toFixed(1)),
    ]),
  );

  const rows = [];
  for (const { match } of results[1].games.filter(({ moves }) => moves === 30).slice(0, 5)) {
    const start = performance.now();
    await new ReviewTask(jobs, match).run();
    rows.push([match.seed, Math.round(performance.now() - start)]);
  }
  printTable('A review of 30 moves on the worker thread (limit 3,000)', ['Seed', 'ms'], rows);
}

/** Whether a worse player gets the larger loss in every other game and mode. */
export function benchOtherReviews() {
  const puzzles = Array.from({ length: 60 }, (_, index) => ({ mode: 'puzzle', level: index + 1 }));
  const variants: [string, Game, Options[]][] = [
    ['Puzzles', balloons, puzzles],
    ['Storm', balloons, times(10, { mode: 'storm' })],
    ['Color Lines', lines, times(10, {})],
    ['Color Lines, classic', lines, times(10, { mode: 'classic' })],
    ...['classic', 'samegame', 'shifter', 'continuous', 'megashift'].map(
      (mode): [string, Game, Options[]] => [`Bubble Breaker, ${mode}`, breaker, times(3, { mode })],
    ),
    ['Bubble Drop, level 2', drop, times(10, { level: 2 })],
    ['Candy Swap', candy, times(10, {})],
  ];
  printTable(
    'Reviews of up to 100 moves: a player of tips with one move in ten at random, and a random one',
    ['Game', 'Games', 'Scores', 'Total losses', 'Losses a move', 'Marked moves'],
    variants.map(([name, game, options]) => {
      const both = [careless(byTips, 10), randomMove].map((player) =>
        reviewed(game, options, player, 100),
      );
      const pair = (value: (result: (typeof both)[0]) => number, digits: number) =>
        both.map((result) => value(result).toFixed(digits)).join('; ');
      return [
        name,
        options.length,
        pair(({ score }) => score, 0),
        pair(({ loss }) => loss, 1),
        pair(({ loss, moves }) => loss / moves, 2),
        pair(({ marked }) => marked, 1),
      ];
    }),
  );
}

/** The honesty and the speed of the review. */
export async function benchReview() {
  await benchClassicReview();
  benchOtherReviews();
}
