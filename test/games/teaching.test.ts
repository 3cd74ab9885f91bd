import { accepted } from '../../src/engine/errors';
import { Match } from '../../src/engine/match/match';
import { takeTurn } from '../../src/engine/match/turn';
import { formatBoard } from '../../src/engine/text/board-text';
import { balloons, findGame, GAMES } from '../../src/games';
import { rightMove, rulePagesOf, TUTORIAL } from '../../src/games/teaching';

const examplesOf = (game, mode) => rulePagesOf(game, { mode }).flatMap((page) => page.examples);

test.each(
  GAMES.flatMap((game) => (game.view.modes ?? [{}]).map(({ mode }) => [game.id, mode] as const)),
)('%s %s has examples whose moves are legal, and words without flags', (id, mode) => {
  const game = findGame(id);
  const examples = examplesOf(game, mode);
  expect(examples.length).toBeGreaterThanOrEqual(3);
  for (const { state, move } of examples) {
    expect(accepted(takeTurn(game, state, move)).story()).not.toContain('reshuffled');
  }
  const notes = rulePagesOf(game, { mode }).map(({ note }) => note);
  expect([...notes, ...examples.map(({ text }) => text)].join()).not.toMatch(/--|\([+*]\)/);
});

test.each([
  ['balloons', 'classic', 'Pop', /Popped 3 for 30 points/],
  ['balloons', 'classic', 'Park', /stopped in row 2\.\n/],
  ['balloons', 'classic', 'Think big', /Popped 6 for 300/],
  ['balloons', 'classic', 'Diagonals', /Popped 3/],
  ['balloons', 'classic', 'Items', /A bomb burst 5.*A present gave 100/],
  ['balloons', 'classic', 'Chains', /link 2 popped 3 for 60/],
  ['balloons', 'storm', 'Waves', /A miss\. Wave 1/],
  ['balloons', 'storm', 'Clear sky', /The sky is clear, for 1,?000/],
  ['lines', 'levels', 'Line up 5', /Cleared 5 for 50/],
  ['lines', 'classic', 'Line up 5', /Cleared 5 for 10/],
  ['lines', 'levels', 'New balls', /\n0 0 0 1\n0 3 0 0\n0 3 2 0\n1 0 0 3\n/],
  ['breaker', 'classic', 'Think big', /Popped 8 for 56/],
  ['breaker', 'samegame', 'Think big', /Popped 8 for 36/],
  ['breaker', 'classic', 'Close up', /\n0 2 2 1$/],
  ['breaker', 'samegame', 'Close up', /\n2 2 1 0$/],
  ['breaker', 'shifter', 'Slide', /\n0 0 3 2\n0 0 2 4\n/],
  ['breaker', 'megashift', 'New columns', /3 new bubbles came in/],
  ['drop', undefined, 'Leave none', /\n0 0 0 0\n0 1 1 1$/],
  ['candy', undefined, 'Swap', /Crushed 3 for/],
  ['candy', undefined, 'Cascade', /Crushed 6 for/],
  ['candy', undefined, 'Bombs', /Crushed 4 for[^]*\+/],
  ['candy', undefined, 'Line bomb', /blasted 2 for 6 points\.\n/],
  ['candy', undefined, 'Colour bomb', /blasted 4 for 10 points\.\n/],
  ['candy', undefined, 'Two bombs', /blasted 4 for 10 points\.\n/],
])('in %s %s, the example "%s" does what it says', (id, mode, title, outcome) => {
  const game = findGame(id);
  const { state, move } = examplesOf(game, mode).find((example) => example.title === title);
  const turn = accepted(takeTurn(game, state, move));
  expect(`${turn.story()}\n${formatBoard(turn.state.board)}`).toMatch(outcome);
});

test.each([
  ['Pop', 330],
  ['Park', 60],
  ['Chain', 180],
  ['Attack', 90],
])('every way through the lesson "%s" that is accepted wins it, with %i points', (title, score) => {
  const { options, steps } = TUTORIAL.find((part) => part.title === title);
  const match = new Match(balloons, options, '');
  const explore = () => {
    const { state } = match;
    const step = steps[match.moves.length];
    if (!step) return expect(state).toMatchObject({ status: 'won', score });
    const right = balloons.moves(state).filter((col) => step.isRight(state, col));
    expect(right).toContain(rightMove(step, state));
    expect(right.length).toBeLessThan(balloons.moves(state).length);
    for (const col of right) {
      match.play(String(col + 1));
      explore();
      match.undo();
    }
  };
  explore();
});
