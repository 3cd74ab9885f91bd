import { balloons, candy, drop, GAMES, Match } from '../../src';

test('each game says of itself what it said in version 1.0', () => {
  const said = GAMES.map(({ view, setup, levelScoreFile }) =>
    [view.cursor, view.confirm, view.titlePage, setup.asksSize, levelScoreFile]
      .filter(Boolean)
      .join(' '),
  );
  expect(said).toEqual(['column true', 'cell', 'cell', 'cell Pop', 'cell true candy-scores.txt']);
});

test.each([balloons, drop, candy])('choosing the cells of a move of $title makes it', (game) => {
  const { state } = new Match(game, {}, 'a');
  const [move] = game.moves(state);
  let choice = {};
  for (const cell of game.view.cellsOf(state, move)) {
    choice = game.view.choose(state, cell, choice.picked);
  }
  expect(choice).toEqual({ move });
});
