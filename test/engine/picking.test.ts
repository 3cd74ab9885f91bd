import { balloons, breaker, candy, drop, lines } from '../../src/games';
import { matchOn } from '../support/positions';

const cellOf = (text) => {
  const [row, col] = text.split(',').map((number) => number - 1);
  return { row, col };
};
const textOf = (cell) => cell && `${cell.row + 1},${cell.col + 1}`;
const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1], end: [0, 100] };

function gestureOf(text) {
  const [kind, at] = text.split(' ');
  if (kind in STEPS) return { kind: 'step', by: { row: STEPS[kind][0], col: STEPS[kind][1] } };
  if (kind === 'number') return { kind, index: at - 1 };
  if (kind === 'eager') return { kind: 'press', cell: cellOf(at), isEager: true };
  return { kind, cell: at && cellOf(at) };
}

/** The answer to the last of some gestures, as text. */
function answerTo(game, board, gestures) {
  const { state } = matchOn(game, board);
  const { picking } = game.view;
  let answer = { aim: picking.start(state) };
  for (const text of gestures.split('; ')) {
    answer = picking.answer(state, answer.aim, gestureOf(text));
  }
  const { aim, move, refusal, advice, wasDragged } = answer;
  if (move !== undefined) return `${wasDragged ? 'drags' : 'plays'} ${game.notation.format(move)}`;
  return (
    refusal?.reason ??
    advice ??
    `at ${textOf(aim.cursor)}${aim.picked ? ` with ${textOf(aim.picked)}` : ''}`
  );
}

test.each([
  ['up; left', 'at 4,1'],
  ['left; left; left', 'at 4,1'],
  ['end; act', 'plays 3'],
  ['hover 1,3', 'at 4,3'],
  ['number 1', 'plays 1'],
  ['press 4,3', 'plays 3'],
  ['press 3,3', 'Click in the bottom row to release it.'],
  ['press 3,3; act', 'plays 3'],
  ['eager 1,1', 'plays 1'],
  ['press 4,1; drag 4,2; release 4,2', 'at 4,2'],
])('picking a column: %s', (gestures, expected) => {
  expect(answerTo(balloons, '123/.../.../...', gestures)).toBe(expected);
});

test.each([
  [breaker, 'press 5,1', 'plays 5,1'],
  [breaker, 'press 3,1', 'That bubble is alone: pick 2 or more.'],
  [breaker, 'act', 'That cell is empty.'],
  [breaker, 'down; down; down; number 1', 'at 5,3'],
  [drop, 'press 5,1', 'at 5,1 with 5,1'],
  [drop, 'press 5,1; press 4,2', 'plays 4,2'],
  [drop, 'press 5,1; press 4,4', 'at 4,4 with 4,4'],
  [drop, 'press 5,1; hover 4,4; act', 'plays 5,1'],
  [drop, 'press 5,2; right', 'at 5,3 with 5,2'],
  [drop, 'press 5,3; right', 'at 5,4'],
])('picking a group %#', (game, gestures, expected) => {
  expect(answerTo(game, '...../...../3..../11122/11133', gestures)).toBe(expected);
});

test.each([
  ['press 3,3', 'Pick a ball first.'],
  ['press 1,2; release 1,2', 'at 1,2 with 1,2'],
  ['press 1,2; release 1,2; press 1,2; release 1,2', 'at 1,2'],
  ['press 1,2; release 1,2; press 2,1', 'at 2,1 with 2,1'],
  ['hover 1,2; act; down; act', 'plays 1,2-2,2'],
  ['press 1,2; drag 4,2; drag 2,1', 'at 4,2 with 1,2'],
  ['press 1,2; drag 4,4; release 4,4', 'drags 1,2-4,4'],
  ['press 1,2; drag 4,4; release', 'at 4,4 with 1,2'],
])('picking a ball and a cell: %s', (gestures, expected) => {
  expect(answerTo(lines, '12.../2..../...../...../.....', gestures)).toBe(expected);
});

test.each([
  ['press 2,3; release 2,3; press 1,3', 'plays 2,3-1,3'],
  ['press 2,3; release 2,3; press 5,5', 'at 5,5 with 5,5'],
  ['press 7,7; release 7,3', 'drags 7,7-7,6'],
  ['press 7,1', 'There is no candy in a gap.'],
])('picking two candies: %s', (gestures, expected) => {
  const board = '1134512/3411234/5123451/2345123/4512345/1234512/#45123*';
  expect(answerTo(candy, board, gestures)).toBe(expected);
});
