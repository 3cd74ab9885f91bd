import fc from 'fast-check';
import { Refusal } from '../../src/engine/errors';
import { Match } from '../../src/engine/match/match';
import { matchFrom, reportOf } from '../../src/engine/match/record';
import { GAMES } from '../../src/games';
import { cellsWhere } from '../../src/engine/board/board';
import { Dice } from '../../src/engine/dice';
import { isFinal } from '../../src/engine/match/state';
import { descriptorsOf } from '../../src/engine/options/setup';
import { play, randomMove } from '../support/positions';
import { forAll } from '../support/property';

/** Any options that the game takes in a mode, with boards kept small. */
function optionsOf(game, mode) {
  if (game.course?.options.mode === mode) {
    const [min, max] = game.setup.options.level.range;
    return fc.record({ mode: fc.constant(mode), level: fc.integer({ min, max }) });
  }
  const own = descriptorsOf(game.setup, { mode }).filter(([, { type }]) => type !== 'list');
  const values = own.map(([name, { type, range }]) => {
    const most = name === 'level' ? 3 : 9;
    if (range) return [name, fc.integer({ min: range[0], max: Math.min(range[1], most) })];
    return [name, type === 'choice' ? fc.constant(mode) : fc.boolean()];
  });
  return fc.record(Object.fromEntries(values));
}

const MODES = GAMES.flatMap((game) =>
  (game.setup.options.mode?.choices ?? ['']).map((mode) => [game.id, mode, game]),
);

describe.each(MODES)('%s %s', (_, mode, game) => {
  /** Plays random games, and calls `step` with each move still to be played. */
  const inRandomGames = (step) =>
    forAll(
      [optionsOf(game, mode), fc.string()],
      (options, seed) => {
        const [match, dice] = [new Match(game, options, seed), Dice.fromSeed(`moves ${seed}`)];
        while (match.moves.length < 24 && !isFinal(match.state.status)) {
          step(match, randomMove(match, dice), dice);
        }
      },
      12,
    );

  test('a legal move never throws, changes no old state, and is told in a sentence', () => {
    inRandomGames((match, move) => {
      const [before, copy] = [match.state, JSON.stringify(match.state)];
      expect(play(match, move).story()).toMatch(/^[A-Z].*\.$/);
      expect(JSON.stringify(before)).toBe(copy);
    });
  });

  test('seed and moves rebuild the same state, through JSON', () => {
    inRandomGames((match, move) => {
      play(match, move);
      if (match.moves.length % 6 !== 0 && match.state.status === 'playing') return;
      expect(matchFrom(game, JSON.parse(JSON.stringify(reportOf(match)))).state).toEqual(
        match.state,
      );
    });
  });

  test('a refused move says why and changes nothing; any other is in the list of moves', () => {
    inRandomGames((match, move, dice) => {
      const [row, col] = [dice.below(11), dice.below(11)];
      const tried = dice.pick([
        `${col}`,
        `${row},${col}`,
        `${row},${col}-${row},${col + 1}`,
        'next',
        'retry',
        '?',
      ]);
      const [before, text] = [match.state, JSON.stringify([match.state, match.moves])];
      const turn = match.play(tried);
      if (turn instanceof Refusal) {
        expect(turn.reason).toMatch(/\.$/);
        expect(JSON.stringify([match.state, match.moves])).toBe(text);
        play(match, move);
      } else if (before.status === 'playing') {
        const listed = game
          .moves(before)
          .map((one) => `${game.turn(before, one, undefined).board}`);
        expect(listed).toContain(`${turn.state.board}`);
      }
    });
  });

  test('the last frame is the new board, and the frames show the points of every pop', () => {
    const total = (items) => items.reduce((sum, { points = 0 }) => sum + points, 0);
    inRandomGames((match, move) => {
      const frames = play(match, move).frames();
      expect(frames.at(-1).board).toEqual(match.state.board);
      expect(total(frames)).toBe(total(match.state.pops));
    });
  });

  test('undo then redo changes nothing, and undo cannot re-roll', () => {
    inRandomGames((match, move) => {
      const before = match.state;
      const after = play(match, move).state;
      match.undo();
      expect(match.state).toEqual(before);
      expect(match.redo().state).toEqual(after);
      match.undo();
      expect(play(match, move).state).toEqual(after);
    });
  });

  test('a move survives formatting and parsing, and picking its cells makes it', () => {
    inRandomGames((match, text) => {
      const { state } = match;
      play(match, text);
      if (state.status !== 'playing') return;
      const move = game.notation.parse(text);
      expect(game.notation.format(move)).toBe(text);
      const { picking } = game.view;
      const { picked, cursor } = picking.aimAt(state, move);
      expect(picking.answer(state, { picked, cursor }, { kind: 'act' }).move).toEqual(move);
      let answer = { aim: picking.start(state) };
      for (const cell of picked ? [picked, cursor] : [cursor]) {
        answer = picking.answer(state, answer.aim, { kind: 'press', cell });
      }
      expect(answer.move).toEqual(move);
    });
  });

  test('a preview lights what the move pops first, and never promises more than it pops', () => {
    inRandomGames((match, text, dice) => {
      const { state } = match;
      const events = play(match, text).events();
      if (state.status !== 'playing') return;
      const { cursor, picked } = game.view.picking.aimAt(state, game.notation.parse(text));
      const { popping = [] } = game.view.preview(state, cursor, picked);
      const popped = (some) => some.flatMap((event) => (event.kind === 'pop' ? event.pieces : []));
      expect(popping.length).toBeLessThanOrEqual(popped(events).length);
      const first = events.slice(events[0].kind === 'move' ? 1 : 0).slice(0, 1);
      expect(popping.length).toBeGreaterThanOrEqual(popped(first).length);
      const anywhere = dice.pick(
        cellsWhere(state.board, (_, row) => row === state.board.length - 1),
      );
      expect(typeof game.view.preview(state, anywhere, picked).text).toBe('string');
    });
  });
});
