import { Dice } from '../../src/engine/dice';

/** Every game and mode, with the switches that change its search: an id and options each. */
export const VARIANTS = [
  ['balloons', {}],
  ['balloons', { rows: 5, cols: 4, colors: 2 }],
  ['balloons', { chains: true, items: true, diagonal: true, colors: 6 }],
  ['balloons', { cols: 60, colors: 7 }],
  ['balloons', { mode: 'storm' }],
  ['balloons', { mode: 'storm', rows: 5, cols: 5, items: true }],
  ['balloons', { mode: 'storm', cols: 100, colors: 9 }],
  ['balloons', { mode: 'puzzle', level: 18 }],
  ['lines', { level: 2 }],
  ['lines', { mode: 'classic' }],
  ['candy', { level: 3 }],
  ['drop', { level: 2, rows: 8, cols: 8 }],
  ...['classic', 'samegame', 'shifter', 'continuous', 'megashift'].map((mode) => [
    'breaker',
    { mode, rows: 6, cols: 6, colors: 3 },
  ]),
] as [string, object][];

/**
 * The tips along a game that takes two tips in three and else plays at random. `library` has the
 * `Match`, `findGame` and `findTip` of this source or of a release.
 */
export async function tipsAlongGame(library, id, options, seed, count) {
  const game = library.findGame(id);
  const [match, dice] = [new library.Match(game, options, seed), Dice.fromSeed(seed)];
  const tips = [];
  while (tips.length < count && match.state.status === 'playing') {
    const { move, why, isLastResort } = await library.findTip(match);
    tips.push(`${move} ${why}${isLastResort ? ' (last resort)' : ''}`);
    const random = game.notation.format(dice.pick(game.moves(match.state)));
    match.playAll([dice.below(3) === 0 ? random : move]);
  }
  return tips;
}
