import { GAMES, Match, parseBoard, reportOf } from '../../src';
import { readBoard } from '../../src/engine/text/board-reader';
import { run } from '../support/process';

const BOARD = [
  [1, 2],
  [2, 1],
];

test.each([
  ['one field', '{"board": [[1, 2], [2, 1]]}'],
  ['indented', JSON.stringify({ version: 1, board: BOARD, moves: ['1'] }, null, '\t')],
  [
    'a starting board in its options',
    '{"options": {"board": [[3,3],[3,3]]}, "board": [[1,2],[2,1]]}',
  ],
  ['brackets in a seed', JSON.stringify({ seed: '{"board": [[3]]} \\ // [', board: BOARD })],
  ['a key that ends in board', '{"old board": [[3]], "keyboard": [[3]], "board": [[1,2],[2,1]]}'],
  ['as JavaScript prints it', "{ name: 'mine', board: [ [ 1, 2 ], [ 2, 1 ], ], lines: [ 1, 2 ] }"],
  ['a title and a fence', 'My board\r\n```json\r\n{"board": [[1, 2],\r\n[2, 1]]}\r\n```'],
  ['in a list', '[{"board": [["R", "G"], ["G", "R"]]}]'],
])('reads JSON: %s', (_, text) => {
  expect(parseBoard(text).board).toEqual(BOARD);
});

test.each(GAMES)('reads the report of $title', (game) => {
  const match = new Match(game, game.id === 'candy' ? { level: 2 } : {}, 'a');
  for (const indent of [0, 2]) {
    const text = JSON.stringify(reportOf(match), null, indent);
    expect(parseBoard(text).board).toEqual(match.state.board);
  }
});

test('--board reads what --json prints', () => {
  const printed = (args, input) => run(`breaker --seed a ${args}`, { input }).stdout;
  const board = printed('--moves 1,1 --board - --print-board', '112\n234');
  expect(board).toBe('0 0 2\n2 3 4\n');
  const json = printed('--moves 1,1 --board - --json', '112\n234');
  expect(printed('--board - --print-board', json)).toBe(board);
});

test('several objects are several boards', () => {
  const text = '{"board": [[3,3],[3,3]]}\n{"board": [[1,2],[2,1]]}';
  expect(() => parseBoard(text)).toThrow('2 boards');
  expect(readBoard(text, { pick: 2 }).board).toEqual(BOARD);
});

test('a bad cell is named by its line', () => {
  expect(() => parseBoard('{\n"board":\n\n[[1, 2],\n[2, null]]}')).toThrow(/^line 5: .*"null"/);
});

test.each([
  '{}',
  '{"cells": [[1, 2], [2, 1]]}',
  '{"board": "12\\n21"}',
  '{"board": [1, 2, 2, 1]}',
  '{"board": ["12", "21"]}',
  '{"board": []}',
  '{"board": [[1, 2], [2, 1], [1',
  '{"board": [[[1, 2], [2, 1]], [[1, 1], [2, 2]]]}',
  '{"options": {"board": [[1, 2], [2, 1]]}, "moves": ["1"]}',
  '[{"row": 1, "col": 2}]',
])('%s is refused with what is wanted', (text) => {
  expect(() => parseBoard(text)).toThrow('as in {"board": [[1, 2], [2, 1]]}');
});
