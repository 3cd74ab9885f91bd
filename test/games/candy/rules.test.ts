import { GAP, STAR } from '../../../src/engine/board/board';
import { framesOf } from '../../../src/engine/match/frames';
import { Match } from '../../../src/engine/match/match';
import { eventsOf } from '../../../src/engine/match/turn';
import { candy } from '../../../src/games';
import { cellsWhere, put } from '../../../src/engine/board/board';
import { Dice } from '../../../src/engine/dice';
import { reshuffle } from '../../../src/games/candy/deal';
import { levelOf } from '../../../src/games/candy/levels';
import { findCombos } from '../../../src/games/candy/swaps';
import { boardOf, matchOn, play, randomMove, textOf } from '../../support/positions';

/** No combo, and no move. */
const DEAD = '1234512/3451234/5123451/2345123/4512345/1234512/3451234';

/** The dead board with some cells replaced; a dot keeps the cell. */
function paint(overlay) {
  const [board, over] = [boardOf(DEAD), boardOf(overlay)];
  for (const cell of cellsWhere(over, Boolean)) put(board, cell, over[cell.row][cell.col]);
  return textOf(board);
}

/** The first crush of a move: the cells that go as x, its points, and its caption. */
function firstCrush(overlay, move, options = {}) {
  const turn = play(matchOn(candy, paint(overlay), options), move);
  const [, marked, burst, falling] = turn.frames();
  const rows = marked.board.map((row) => row.map((piece) => (piece < 0 ? 'x' : '.')).join(''));
  return {
    turn,
    marked,
    falling,
    gone: rows.join('/').replace(/(\/\.{7})+$/, ''),
    points: burst.points,
  };
}

// prettier-ignore
test.each([
  ['three reds score their size',   '11...../..1....',         '2,3-1,3', 'xxx....', 3],
  ['three violets score 4 more',    '55.1.../.15....',         '2,3-1,3', 'xxx....', 7],
  ['an L is one combo',             '11.1.../..1..../.21....', '1,4-1,3', 'xxx..../..x..../..x....', 5],
  ['a line bomb, sideways',         '......./+.....*',         '2,1-2,2', '......./xxxxxx.', 10],
  ['a line bomb, downward',         '+......',                 '1,1-2,1', 'x....../x....../x....../x....../x....../x....../x......', 26],
  ['a colour bomb',                 '*......',                 '1,1-1,2', 'xx....x/....x../..x..../x....x./...x.../.x....x/....x..', 39],
  ['two bombs',                     '*+.....',                 '1,1-1,2', 'xxxxxxx/.x...../.x...../.x...../.x...../.x...../.x.....', 32],
])('%s', (_, overlay, move, gone, points) => {
  expect(firstCrush(overlay, move)).toMatchObject({ gone, points });
});

test('a crush says "Crushing", and a blast holds "Explosion"', () => {
  expect(firstCrush('11...../..1....', '2,3-1,3').marked).toMatchObject({
    beat: 'mark',
    caption: 'Crushing',
  });
  expect(firstCrush('*......', '1,1-1,2').marked).toMatchObject({
    beat: 'blast',
    caption: 'Explosion',
  });
});

test.each([
  ['four leave a line bomb', '11.1.../..12...', '+'],
  ['five leave a colour bomb', '11.1122/..12...', '*'],
])('%s at the swapped cell', (_, overlay, bomb) => {
  expect(textOf(firstCrush(overlay, '2,3-1,3').falling.board)[2]).toBe(bomb);
});

test.each([
  ['a gap', '11#1...'],
  ['a bomb', '11*1...'],
])('%s breaks a run', (_, overlay) => {
  expect(findCombos(boardOf(paint(overlay)))).toEqual([]);
});

test('a swap that makes no combo is shown, swapped back, and refused', () => {
  const match = matchOn(candy, paint('......*'));
  expect(match.play('1,1-1,2').reason).toBe('That swap makes no combo.');
  const events = eventsOf(candy, match.state, candy.notation.parse('1,1-1,2'));
  const frames = framesOf(match.state.board, events);
  expect(frames.map(({ board }) => textOf(board).slice(0, 3))).toEqual(['213', '123']);
  expect(match.state.movesLeft).toBe(15);
});

test.each([
  ['1,1-2,2', 'Only neighbouring candies can be swapped.'],
  ['1,1-1,2', 'There is no candy in a gap.'],
  ['4,1-5,1', 'A locked candy can be swapped only with a bomb.'],
])('%s is refused: %s', (move, reason) => {
  expect(matchOn(candy, paint('.#....*'), { level: 3 }).play(move).reason).toBe(reason);
});

test('a bomb swaps onto a locked cell', () => {
  expect(firstCrush('..+....', '1,3-1,4', { level: 3 }).gone).toBe('xxxxxxx');
});

test('a dead board is reshuffled for free, to the same candies with a move and no combo', () => {
  const { state } = matchOn(candy, DEAD);
  expect(state).toMatchObject({ reshuffled: true, movesLeft: 15, score: 0 });
  expect(state.board.flat().sort()).toEqual(boardOf(DEAD).flat().sort());
  expect([findCombos(state.board), candy.moves(state).length > 0]).toEqual([[], true]);
});

test('a board that no shuffle can help is dealt afresh', () => {
  const board = reshuffle(
    boardOf(Array(7).fill('1111111').join('/')),
    levelOf(1),
    Dice.fromSeed('a'),
  );
  expect([findCombos(board), new Set(board.flat()).size]).toEqual([[], 6]);
});

test.each([1, 2, 3])(
  'level %i starts with one unlocked bomb, and is settled and alive after every move',
  (level) => {
    const gaps = (board) => textOf(board).replace(/[^#/]/g, '.');
    const shape =
      level === 2 ? '##...##/#.....#/......./...#.../......./#.....#/##...##' : gaps(boardOf(DEAD));
    for (let seed = 0; seed < 25; seed++) {
      const [match, dice] = [new Match(candy, { level }, `${seed}`), Dice.fromSeed(`${seed}`)];
      const bombs = cellsWhere(match.state.board, (piece) => piece === STAR);
      expect(bombs.map(levelOf(level).isLocked)).toEqual([false]);
      while (match.state.status === 'playing') {
        const { board } = match.state;
        expect([gaps(board), findCombos(board), board.flat().includes(0)]).toEqual([
          shape,
          [],
          false,
        ]);
        play(match, randomMove(match, dice));
      }
      expect(match.moves).toHaveLength(15);
    }
  },
);

test.each([
  [1, 1000, 'level-won'],
  [1, 0, 'level-lost'],
  [3, 1000, 'won'],
])('level %i with %i points is %s only after its last move', (level, levelScore, status) => {
  const start = {
    ...matchOn(candy, paint('11...../..1....'), { level }).state,
    levelScore,
    score: 2000,
  };
  const move = candy.notation.parse('2,3-1,3');
  expect(candy.turn({ ...start, movesLeft: 2 }, move, undefined).status).toBe('playing');
  expect(candy.turn({ ...start, movesLeft: 1 }, move, undefined).status).toBe(status);
});

test.each([
  [0, 'level-won'],
  [1, 'level-lost'],
])('a level that ends %i short of its target is %s', (short, status) => {
  const start = { ...matchOn(candy, paint('11...../..1....')).state, movesLeft: 1 };
  const move = candy.notation.parse('2,3-1,3');
  const levelScore = levelOf(1).target - short - candy.turn(start, move, undefined).levelScore;
  expect(candy.turn({ ...start, levelScore }, move, undefined).status).toBe(status);
});

test("a retry has a fresh board, and the lost attempt's points leave the total", () => {
  const lost = {
    ...new Match(candy, { level: 2 }, 'a').state,
    status: 'level-lost',
    score: 400,
    levelScore: 90,
  };
  const again = candy.proceed(lost);
  expect(again).toMatchObject({ level: 2, score: 310, levelScore: 0, movesLeft: 15 });
  expect(again.board).not.toEqual(lost.board);
  expect(again.board[0][0]).toBe(GAP);
});
