import { Match } from '../../src/engine/match/match';
import { balloons, candy, GAMES, lines } from '../../src/games';
import { cellsWhere } from '../../src/engine/board/board';
import { Dice } from '../../src/engine/dice';
import { Timeline } from '../../src/tui/motion/timeline';
import { playedOut, WIN } from '../support/games';
import { boardOf, matchOn, play, randomMove } from '../support/positions';
import { Rig } from '../support/rig';
import { scoreOn } from '../support/score';

const MODES = GAMES.flatMap((game) =>
  (game.setup.options.mode?.choices ?? [undefined]).map((mode) => [game.id, mode, game]),
);

function timelineOf(match, move) {
  const { board } = match.state;
  return new Timeline(board, play(match, move).events(), 'normal');
}

const changes = (values) => values.filter((value, at) => at === 0 || value !== values[at - 1]);

test.each(MODES)(
  '%s %s: a motion cut short at any moment ends on the true board',
  (id, mode, game) => {
    const options = {
      ...(mode && { mode }),
      ...(mode === 'puzzle' ? { level: 55 } : id === 'balloons' && { items: true }),
    };
    const [moving, still] = ['normal', 'instant'].map((speed) => new Rig(game, options, { speed }));
    const dice = Dice.fromSeed(id);
    for (let count = 0; count < 10 && moving.match.state.status === 'playing'; count++) {
      const move = randomMove(moving.match, dice);
      for (const rig of [moving, still]) rig.click(move);
      moving.wait(dice.below(1200));
      // It is cut by the next move, by an undo, or by a redo; or it runs out.
      const how = dice.below(4);
      if (how === 0) continue;
      for (const rig of [moving, still]) rig.keys(...[['u'], ['u', 'r'], []][how - 1]);
      if (how > 1) moving.settle(undefined, 200);
      still.settle();
      expect(moving.match.moves).toEqual(still.match.moves);
      expect(moving.picture(moving.viewport.rect)).toBe(still.picture(still.viewport.rect));
    }
  },
);

test.each([
  [12, 450, 550],
  [100, 800, 1200],
])('a float on %i rows takes from %i to %i ms, and rises smoothly', (rows, least, most) => {
  const timeline = timelineOf(new Match(balloons, { rows, next: [9] }, 'a'), '1');
  const heights = Array.from({ length: 2000 }, (_, ms) => timeline.frameAt(ms)?.moving[0].row ?? 3);
  const arrival = heights.findIndex((row) => row < 3.01);
  expect([heights[0], arrival >= least, arrival <= most]).toEqual([rows - 1, true, true]);
  for (let ms = 1; ms < arrival; ms++) expect(heights[ms]).toBeLessThan(heights[ms - 1]);
  // It bumps, and comes back.
  expect(Math.max(...heights.slice(arrival))).toBeCloseTo(3.2);
});

test('the whole region is white at once, before any of it goes', () => {
  const timeline = timelineOf(matchOn(balloons, '11.1/1.../..../....', { next: [1] }), '3');
  const whites = Array.from(
    { length: 100 },
    (_, at) =>
      timeline.frameAt(10 * at)?.moving.filter(({ state }) => state === 'white').length ?? 0,
  );
  expect(changes(whites)).toEqual([0, 5, 0]);
});

test('a ball rolls along its path, round what is in the way', () => {
  const timeline = timelineOf(matchOn(lines, '12.../.2.../...../...../.....'), '1,1-1,3');
  const cells = Array.from({ length: 60 }, (_, at) => timeline.frameAt(10 * at))
    .filter((moment) => moment?.event.kind === 'move')
    .map(({ moving: [{ row, col }] }) => `${Math.round(row)},${Math.round(col)}`);
  expect(changes(cells).join(' ')).toBe('0,0 1,0 2,0 2,1 2,2 1,2 0,2');
});

test('the score waits for the pop, counts up, and the points drift away', () => {
  const rig = new Rig(balloons, { board: boardOf('11.12/1..../...../.....'), next: [1] });
  const [scores, labels] = [[], []];
  rig.keys('3');
  rig.settle(() => {
    scores.push(scoreOn(rig.asTerminal));
    labels.push(
      rig
        .text()
        .split('\n')
        .findIndex((line) => line.includes(' +250 ')),
    );
  });
  expect(scores.slice(0, 20)).toEqual(Array(20).fill(0));
  expect(changes(scores)).toEqual([0, 31, 63, 94, 125, 156, 188, 219, 250]);
  const [, first, ...later] = changes(labels);
  expect(later).toEqual([first - 1, first - 2, -1]);
});

test("a refused swap after a retried level never shows the lost attempt's score", () => {
  const lost = playedOut(candy, { level: 3 }, 'a');
  const rig = new Rig(candy, { level: 3 }, { name: 'Ada' });
  for (const move of lost.moves) rig.click(move);
  rig.settle(undefined, 500);
  expect([lost.state.status, lost.state.score > 0]).toEqual(['level-lost', true]);
  const scores = new Set();
  const watch = () => rig.settle(() => void scores.add(scoreOn(rig.asTerminal)));
  rig.keys('enter');
  watch();
  const swaps = cellsWhere(rig.match.state.board, (_, row, col) => row < 2 && col < 2).map(
    ({ row, col }) => `${row + 1},${col + 1}-${row + 1},${col + 2}`,
  );
  rig.click(swaps.find((swap) => candy.turn(rig.match.state, candy.notation.parse(swap)).reason));
  watch();
  expect(rig.text()).toContain('That swap makes no combo');
  expect([...scores]).toEqual([0]);
});

test('a refusal shakes the piece, and gives its reason', () => {
  const rig = new Rig(lines, { board: boardOf('12.../2..../...../...../.....') });
  rig.click('1,1-5,5');
  const moving = new Set(
    [10, 40, 40].map((ms) => (rig.wait(ms), rig.picture(rig.viewport.rectOf({ row: 0, col: 0 })))),
  );
  expect([moving.size, rig.text().includes('No free path')]).toEqual([3, true]);
});

test('within five seconds of any input nothing moves; at instant speed nothing ever does', () => {
  for (const [speed, most] of [
    ['normal', 5000],
    ['instant', 0],
  ]) {
    const picking = new Rig(lines, { board: boardOf('...../...../..1../...../.....') }, { speed });
    picking.keys('enter');
    expect(picking.settle(undefined, 100)).toBeLessThanOrEqual(most);
    const winning = new Rig(balloons, WIN.options, { seed: WIN.seed, speed });
    winning.keys(...WIN.moves);
    const pictures = new Set();
    expect(winning.settle(() => void pictures.add(winning.picture()), 100)).toBeLessThanOrEqual(
      most || 500,
    );
    // The result's buttons arrive a moment after it.
    expect(pictures.size > 2).toBe(speed === 'normal');
  }
});
