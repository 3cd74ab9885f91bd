// Every sentence of every reason is read back, and checked by playing the real rules.
import { colorName, COLORS, isColor, PLUS, STAR } from '../../src/engine/board/board';
import { totalCount, totalPoints } from '../../src/engine/board/pops';
import { allRegions, regionAt } from '../../src/engine/board/regions';
import { Dice } from '../../src/engine/dice';
import { Match } from '../../src/engine/match/match';
import { eventsOf } from '../../src/engine/match/turn';
import { balloons, breaker, candy, drop, lines } from '../../src/games';
import { planGame } from '../../src/games/breaker/par';
import { reviewerOf } from '../../src/games/judges';
import { play, randomMove } from '../support/positions';
import { casesOf } from '../support/property';

const WORDS = ['no', 'one', 'two', 'three', 'four'];
const numberOf = (word) => (WORDS.includes(word) ? WORDS.indexOf(word) : Number(word));
const colorOf = (word) => COLORS.find((color) => word.startsWith(colorName(color)));
const countOf = (board, color) => board.flat().filter((piece) => piece === color).length;
const heightOf = (board, col) => board.findLastIndex((row) => row[col] !== 0) + 1;

/** A move, with what the rules make of it. */
function outcome(game, state, move) {
  const after = game.turn(state, move, undefined);
  const pops = after.pops.filter(({ cause }) => cause !== 'clear sky');
  return { game, state, move, after, count: totalCount(pops), points: totalPoints(pops) };
}

/** The same for a balloon, on a board that no wave has moved. */
const flown = ({ state, move }, next = state.next, board = state.board) =>
  outcome(balloons, { ...state, board, next, waveIn: 9, wave: 0 }, move);
const stopOf = ({ state, move }) => ({ row: heightOf(state.board, move), col: move });
const joined = (one) => regionAt(flown(one).after.board, stopOf(one)).length;
const above = (one) => regionAt(one.state.board, { ...stopOf(one), row: stopOf(one).row - 1 });
const isColored = ({ state }, cells, count, color) =>
  cells.length === numberOf(count) && state.board[cells[0].row][cells[0].col] === colorOf(color);
const singles = (one) => allRegions(flown(one).after.board).filter((r) => r.length === 1).length;
const followUps = ({ after }, color) =>
  balloons.moves(after).map((move) => flown({ state: after, move }, colorOf(color)));

/** Each pattern, and what must hold of the played move `p` and the best `b` if it matches. */
const BALLOONS = [
  [/^Column (\d+)/, (p, b, col) => b.move === col - 1],
  [
    /^Column \d+ pops (?:the last )?(\d+) .*for (\d+)/,
    (p, b, n, points) => b.count === +n && b.points === +points,
  ],
  [
    /^Both moves pop (\d+) for (\d+)/,
    (p, b, n, points) => [p, b].every((one) => one.count === +n && one.points === +points),
  ],
  [/^Both moves make a pair/, (p, b) => joined(p) === 2 && joined(b) === 2],
  [/^Both moves leave the \w+ on its own/, (p, b) => joined(p) === 1 && joined(b) === 1],
  [/^After column (\d+)/, (p, b, col) => b.move === col - 1],
  [
    /the next (\w+) can (pop|join) the .* in columns? [\d, and]+; after yours, it cannot/,
    (p, b, color, verb) => {
      const [worse, better] = [p, b].map((one) =>
        followUps(one, color).filter(
          (next) => next.count > 0 || (verb === 'join' && joined(next) > 1),
        ),
      );
      const boards = (releases) => releases.map(({ after }) => `${after.board}`);
      return better.length > 0 && `${boards(worse)}` !== `${boards(better)}`;
    },
  ],
  [/makes a pair of (\w+)/, (p, b, color) => joined(b) === 2 && b.state.next === colorOf(color)],
  [
    /parks the \w+ in an empty column/,
    (p, b) => stopOf(b).row === 0 && b.count === 0 && (stopOf(p).row > 0 || joined(p) !== 1),
  ],
  [/^Yours popped nothing/, (p, b) => p.count === 0 && b.count > 0],
  [/^Yours popped only (\d+)/, (p, b, n) => p.count === +n && b.count > n],
  [
    /^Yours popped (\d) for just (\d+)/,
    (p, b, n, points) => p.count === +n && p.points === +points,
  ],
  [/^Yours left the \w+ without a partner/, (p) => joined(p) === 1],
  [
    /^Yours put the \w+ in the way of (\w+) (\w+)/,
    (p, b, n, color) => isColored(p, above(p), n, color),
  ],
  [
    /^Yours buried (\w+) (\w+)/,
    (p, b, n, color) => {
      const { board } = flown(p).after;
      const touchesStop = ({ row, col }) =>
        heightOf(board, col) === row + 1 ||
        [col - 1, col + 1].some((near) => near in board[0] && heightOf(board, near) === row);
      return (
        isColored(p, above(p), n, color) &&
        !above(p).some((one) => one.row + 1 < board.length && touchesStop(one))
      );
    },
  ],
  [
    /^(?:Then|After column \d+,) the (?:next )?(\w+) .*can pop (\d+) in column (\d+); after yours, (?:only (\d+)|it pops nothing)/,
    (p, b, color, n, col, fewer = '0') =>
      followUps(b, color).some(({ move, count }) => move === col - 1 && count === +n) &&
      Math.max(...followUps(p, color).map(({ count }) => count)) === +fewer,
  ],
  [
    /^(?:Then|After column \d+,) the (?:next )?(\w+) .*can make a pair in column (\d+)/,
    (p, b, color, col) =>
      followUps(b, color).some((one) => one.move === col - 1 && joined(one) === 2) &&
      followUps(p, color).every((one) => one.count === 0 && joined(one) === 1),
  ],
  [
    /^Yours left more single balloons: (\d+) against (\d+)/,
    (p, b, more, fewer) => singles(p) === +more && singles(b) === +fewer,
  ],
  [
    /^Yours left more regions to clear: (\d+)/,
    (p, b, n) => allRegions(p.after.board).length === +n,
  ],
  [
    /column (\d+) hung (\d+) deep; .* more than (\d+)/,
    (p, b, col, deep, most) =>
      heightOf(p.after.board, col - 1) === +deep &&
      b.after.board[0].every((_, at) => heightOf(b.after.board, at) <= +most),
  ],
  [/^Yours (?:ended the game|filled the bottom row)/, (p) => p.after.status === 'over'],
  [/^Yours was the miss that brought/, (p, b) => p.after.wave > b.after.wave],
  [
    /^Yours left (\w+) (\w+) with (\w+) \w+ to come/,
    (p, b, n, color, coming) =>
      countOf(p.after.board, colorOf(color)) === numberOf(n) &&
      countOf([p.state.queue], colorOf(color)) === numberOf(coming),
  ],
  [/left no solution/, (p) => ![...balloons.solutions(p.after)].some(Boolean)],
  [/can never pop: a stack/, (p) => balloons.view.deadEnd(p.after) !== undefined],
];

const groupOf = ({ state, move }) => regionAt(state.board, move);
const largest = ({ after: { board } }, color) =>
  Math.max(
    0,
    ...allRegions(board)
      .filter(([{ row, col }]) => board[row][col] === colorOf(color))
      .map((group) => group.length),
  );
const BUBBLES = [
  [/^Popping the (?:other )?(\w+) (\w+)/, (p, b, n, color) => isColored(b, groupOf(b), n, color)],
  [/^Yours spent (\w+) (\w+) too early/, (p, b, n, color) => isColored(p, groupOf(p), n, color)],
  [
    /^It leaves (\w+) (\w+) together, and yours left (\d+)/,
    (p, b, n, color, fewer) => largest(b, color) === numberOf(n) && largest(p, color) === +fewer,
  ],
  [
    /can lead to a group of (\w+) (\w+)/,
    (p, b, n, color) =>
      planGame(p.state).pops.some(
        (pop) => pop.count === numberOf(n) && pop.color === colorOf(color),
      ),
  ],
  [
    /^With yours, the plan .* pops (\d+) at most/,
    (p, b, n) => planGame(p.after).pops.every(({ count }) => count <= +n),
  ],
  [/^Yours left no group/, (p) => p.game.moves(p.after).length === 0],
  [/^Yours left just one (\w+)/, (p, b, color) => countOf(p.after.board, colorOf(color)) === 1],
  [
    /^That game scores (-?\d+); .* scores (-?\d+)/,
    (p, b, best, found) => p.game.rate(p.state, []).bestValue === +best && +found < +best,
  ],
];

const firstPop = ({ game, state, move }) =>
  eventsOf(game, state, move).find(({ kind }) => kind === 'pop');
const nameAt = ({ state }, { row, col }) =>
  ({ [STAR]: 'colour', [PLUS]: 'line' })[state.board[row][col]] ?? colorName(state.board[row][col]);
const CANDY = [
  [
    /^Swapping the (\w+)(?: bomb)? with the (\w+)/,
    (p, b, ...names) => [b.move.from, b.move.to].every((at, end) => names[end] === nameAt(b, at)),
  ],
  [
    /^Yours (?:crushed|blasted) (\d+) for (\d+)/,
    (p, b, n, points) =>
      firstPop(p).pieces.filter(({ piece }) => isColor(piece)).length === +n &&
      firstPop(p).points === +points,
  ],
  [
    /^Yours spent .* for (\d+) point/,
    (p, b, points) => firstPop(p).isBlast && firstPop(p).points === +points && !firstPop(b).isBlast,
  ],
  [
    /which makes no bomb/,
    (p, b) => firstPop(p).leaves.length === 0 && firstPop(b).leaves.length > 0,
  ],
];

/** Every five cells in a row or column through a cell, as text. */
const fives = (board, { row, col }) =>
  [
    [board[row], col],
    [board.map((pieces) => pieces[col]), row],
  ]
    .flatMap(([pieces, at]) =>
      [0, 1, 2, 3, 4]
        .filter((back) => back <= at)
        .map((back) => pieces.slice(at - back, at - back + 5).join('')),
    )
    .filter((five) => five.length === 5);
const inOpenLine = ({ after }, at, color) =>
  Math.max(
    0,
    ...fives(after.board, at)
      .map((five) => five.replaceAll('0', ''))
      .filter((balls) => [...balls].every((ball) => +ball === colorOf(color)))
      .map((balls) => balls.length),
  );
const LINES = [
  [/^Moving (?:the same|another|the) (\w+)/, (p, b, color) => nameAt(b, b.move.from) === color],
  [
    /^Moving the same/,
    (p, b) => p.move.from.row === b.move.from.row && p.move.from.col === b.move.from.col,
  ],
  [
    /took its ball from a line of (\d)/,
    (p, b, n) => inOpenLine({ after: p.state }, p.move.from, nameAt(p, p.move.from)) === +n,
  ],
  [/^Moving .* clears (\d+)/, (p, b, n) => firstPop(b).pieces.length === +n],
  [
    /^Moving .* gets (\w+) (\w+) into an open line/,
    (p, b, n, color) => inOpenLine(b, b.move.to, color) === numberOf(n),
  ],
  [
    /opens a line for (\w+) (\w+)/,
    (p, b, n, color) => inOpenLine(b, b.move.from, color) === numberOf(n),
  ],
  [/^Yours cleared nothing/, (p) => p.count === 0],
  [/^Yours cleared (?:only )?(\d+)/, (p, b, n) => firstPop(p).pieces.length === +n],
  [
    /^Yours got (?:only )?(\w+) (\w+) into/,
    (p, b, n, color) => inOpenLine(p, p.move.to, color) === numberOf(n),
  ],
  [/^Yours left the (\w+) with no partner/, (p, b, color) => inOpenLine(p, p.move.to, color) < 2],
  [
    /^Yours made (\w+) (\w+) in a row, but/,
    (p, b, n, color) => inOpenLine(p, p.move.to, color) < numberOf(n),
  ],
  [
    /^Yours broke up (\w+) (\w+) in a row/,
    (p, b, n, color) =>
      fives(p.state.board, p.move.from).some((five) =>
        five.includes(`${colorOf(color)}`.repeat(numberOf(n))),
      ),
  ],
];

/** These report what the search found, and claim nothing about the board. */
const OPINION =
  /^Over the \w+ that may come|^You missed this chance|^After yours, no (way|plan as good) was found/;

test.each([
  ['classic', balloons, { rows: 7, cols: 4, colors: 3 }, 40, BALLOONS],
  ['storm', balloons, { mode: 'storm', rows: 8, cols: 5 }, 120, BALLOONS],
  ['puzzle', balloons, { mode: 'puzzle', level: 16 }, 12, BALLOONS],
  ['breaker', breaker, { rows: 3, cols: 4, colors: 2 }, 12, BUBBLES],
  ['continuous', breaker, { mode: 'continuous', rows: 4, cols: 4, colors: 3 }, 10, BUBBLES],
  ['drop', drop, { rows: 5, cols: 5, level: 2 }, 2, BUBBLES],
  ['candy', candy, {}, 15, CANDY],
  ['lines', lines, {}, 40, LINES],
])('the reasons of %s are true', (_, game, options, count, claims) => {
  for (let seed = 0, checked = 0; checked < casesOf(count); seed++) {
    const [match, dice] = [new Match(game, options, `${seed}`), Dice.fromSeed(`${seed}`)];
    while (match.state.status === 'playing' && match.moves.length < 25) {
      const { state } = match;
      play(match, randomMove(match, dice));
      const {
        move,
        best,
        loss,
        why,
        lit = [],
      } = reviewerOf(match).reviewMove(match.moves.length - 1);
      if (loss === 0) continue;
      checked++;
      expect(lit.filter(({ row, col }) => state.board[row][col] === 0)).toEqual([]);
      expect(why).not.toMatch(/row \d/);
      const outcomes = [move, best].map((text) => outcome(game, state, game.notation.parse(text)));
      for (const sentence of why.split(/(?<=\.) /).filter((one) => !OPINION.test(one))) {
        const results = claims
          .filter(([pattern]) => pattern.test(sentence))
          .map(([pattern, holds]) => holds(...outcomes, ...pattern.exec(sentence).slice(1)));
        const isTrue = results.length > 0 && results.every(Boolean);
        expect({ seed, moves: match.moves, sentence, isTrue }).toEqual({
          seed,
          moves: match.moves,
          sentence,
          isTrue: true,
        });
      }
    }
  }
});
