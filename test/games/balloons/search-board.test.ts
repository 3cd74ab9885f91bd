import fc from 'fast-check';
import { cellsWhere, copyBoard, EMPTY, PLUS, STAR } from '../../../src/engine/board/board';
import { totalPoints } from '../../../src/engine/board/pops';
import { Match } from '../../../src/engine/match/match';
import { balloons } from '../../../src/games';
import { flightRulesOf } from '../../../src/games/balloons/launch';
import { openColumns } from '../../../src/games/shared/sky/columns';
import { countLinks, fly } from '../../../src/games/shared/sky/flight';
import { BalloonSearchBoard } from '../../../src/games/shared/sky/search-board';
import { boards, forAll } from '../../support/property';

const positionOf = ({ cells, stops, pieces }) => [[...cells], [...stops], pieces].join(' ');

test('a sky agrees with the rules, and takes its releases back', () => {
  const uppers = boards([EMPTY, EMPTY, 1, 1, 1, 2, 2, 2, 3, STAR, PLUS], { most: 6 });
  const releases = fc.array(fc.tuple(fc.nat(), fc.integer({ min: 1, max: 2 })), { maxLength: 8 });
  const options = fc.record({ diagonal: fc.boolean(), chains: fc.boolean() });
  let longestChain = 0;
  const check = (upper, options, releases) => {
    const start = [...upper, upper[0].map(() => EMPTY)];
    const rules = flightRulesOf(options);
    const [sky, board] = [new BalloonSearchBoard(start, rules), copyBoard(start)];
    for (const [pick, color] of releases) {
      const open = openColumns(board);
      expect([...board[0].keys()].filter((col) => sky.isOpen(col))).toEqual(open);
      if (open.length === 0) break;
      const col = open[pick % open.length];
      const before = cellsWhere(board, Boolean).length;
      const { stop, joined, pops } = fly(board, col, color, rules, undefined);
      expect(sky.stopRow(col)).toBe(stop.row);
      expect(sky.release(col, color)).toBe(
        before + Number(joined < 3) - cellsWhere(board, Boolean).length,
      );
      expect([sky.points, sky.links]).toEqual([totalPoints(pops), countLinks(pops)]);
      expect(positionOf(sky)).toBe(positionOf(new BalloonSearchBoard(board, rules)));
      longestChain = Math.max(longestChain, sky.links);
    }
    releases.forEach(() => sky.undo());
    expect(positionOf(sky)).toBe(positionOf(new BalloonSearchBoard(start, rules)));
  };
  forAll([uppers, options, releases], check, 600);
  expect(longestChain).toBeGreaterThan(2);
});

test('a sky takes a wave as the storm does, and gives it back with the release', () => {
  const rules = flightRulesOf({ mode: 'storm' });
  const outcomes = new Set();
  const check = (board, pick) => {
    const { state } = new Match(balloons, { mode: 'storm', board, items: true, next: [4] }, 'a');
    fc.pre(state.status === 'playing');
    const col = balloons.moves(state).at(pick % balloons.moves(state).length);
    const after = balloons.turn({ ...state, waveIn: 1 }, col, undefined);
    fc.pre(after.pops.length === 0);
    const sky = new BalloonSearchBoard(state.board, rules);
    sky.release(col, state.next);
    expect(sky.pushDown(state.comingRow)).toBe(after.wave === 1);
    expect(positionOf(sky)).toBe(positionOf(new BalloonSearchBoard(after.board, rules)));
    sky.undo();
    expect(positionOf(sky)).toBe(positionOf(new BalloonSearchBoard(state.board, rules)));
    outcomes.add(after.wave);
  };
  forAll(
    [boards([EMPTY, EMPTY, EMPTY, EMPTY, 1, 2, STAR], { minRows: 4, most: 5 }), fc.nat()],
    check,
  );
  expect(outcomes).toEqual(new Set([0, 1]));
});
