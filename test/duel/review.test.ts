import { Match, reviewMatch } from '../../src';
import { duel } from '../../src/games/duel';
import { previewMove } from '../../src/games/duel/preview';
import { rivalMove } from '../../src/games/duel/rivals/choose';
import { TUTORIAL } from '../../src/games/teaching';

function played(levels, seed) {
  const match = new Match(duel, { turns: true }, seed);
  while (!match.state.winner && match.moves.length < 60) {
    const { toMove } = match.state;
    match.play(duel.notation.format(rivalMove(levels[toMove], match.state, toMove).move));
  }
  return match;
}

test('each side is judged on its own moves: the best rival loses nothing, and the weakest much', () => {
  const match = played({ a: 5, b: 1 }, 'a');
  const [a, b] = ['a', 'b'].map((side) => reviewMatch(match, side));
  expect([a.unit, a.loss]).toEqual(['balloons', 0]);
  expect(b.loss).toBeGreaterThan(5);
  expect(b.moves.map(({ move }) => move)).toEqual(match.moves);
  for (const { move, verdict } of b.moves) expect(verdict === 'unjudged').toBe(move[0] === 'a');
});

test("a reason's figures are those of the two moves", () => {
  let checked = 0;
  for (const seed of ['a', 'b', 'c', 'd', 'e']) {
    const match = played({ a: 1, b: 3 }, seed);
    reviewMatch(match).moves.forEach(({ move, best, why }, index) => {
      const said = /^Column \d (.*?); yours (.*?)\./.exec(why);
      if (!said) return;
      [best, move].forEach((text, at) => {
        const figure = (verb) => Number(new RegExp(`${verb} (\\d+)`).exec(said[at + 1])?.[1] ?? 0);
        expect(previewMove(match.stateAfter(index), duel.notation.parse(text))).toMatchObject({
          sent: figure('sends'),
          canceled: figure('cancels'),
          arriving: figure('lets'),
        });
      });
      checked++;
    });
  }
  expect(checked).toBeGreaterThan(5);
});

test('a column that is filled toward the bottom row is a mistake before it loses', () => {
  const board = Array.from({ length: 12 }, (_, row) =>
    Array.from({ length: 6 }, (_, col) =>
      row < (col === 2 ? 10 : 2) ? 1 + ((row + 2 * col) % 4) : 0,
    ),
  );
  const match = new Match(duel, { turns: true, board }, 'a').playAll(['a3']);
  expect(match.state.winner).toBeUndefined();
  expect(reviewMatch(match).moves[0]).toMatchObject({
    verdict: 'mistake',
    why: expect.stringMatching(/Yours leaves 2 balloons near the bottom row; column \d leaves 1/),
  });
});

test("the lesson's chain sends the row that it promises", () => {
  const { board, next } = TUTORIAL.find(({ title }) => title === 'Attack').options;
  const { state } = new Match(duel, { board }, 'a');
  const a = { ...state.skies.a, queue: next };
  const built = duel.turn({ ...state, skies: { ...state.skies, a } }, { side: 'a', col: 2 });
  // The second row is for clearing the sky.
  expect(previewMove(built, { side: 'a', col: 4 }).sent).toBe(2 * board[0].length);
});
