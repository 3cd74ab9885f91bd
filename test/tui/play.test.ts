import { Match } from '../../src/engine/match/match';
import { tipFor } from '../../src/engine/match/turn';
import { balloons, breaker, drop } from '../../src/games';
import { symbolPoint } from '../../src/tui/paint/geometry';
import { WIN } from '../support/games';
import { boardOf } from '../support/positions';
import { Rig } from '../support/rig';

const paperAt = ({ canvas, viewport }, row, col) => {
  const { x, y } = viewport.rectOf({ row, col });
  return canvas.paper[y * canvas.width + x];
};
const pointOf = (rig, text) => {
  const lines = rig.text().split('\n');
  const y = lines.findIndex((line) => line.includes(text));
  return { x: lines[y].indexOf(text), y };
};

function won(settings = {}) {
  const rig = new Rig(balloons, WIN.options, { seed: WIN.seed, speed: 'instant', ...settings });
  rig.keys(...WIN.moves);
  return rig;
}

test('the aim lights exactly what would pop, with its points on the ghost', () => {
  const board = boardOf('112.3/1..../...../...../.....');
  const [aimed, other] = [0, 1].map(() => new Rig(balloons, { board, next: [1] }));
  aimed.keys('left');
  other.keys('end');
  const lit = board.slice(0, 2).map((pieces, row) =>
    pieces
      .slice(0, 3)
      .map((_, col) => +(paperAt(aimed, row, col) !== paperAt(other, row, col)))
      .join(''),
  );
  expect(lit).toEqual(['110', '110']);
  expect(aimed.text(aimed.viewport.rectOf({ row: 1, col: 1 }))).toContain('+40');
});

test.each([breaker, drop])('in $title, the group under the pointer lights up', (game) => {
  const rig = new Rig(game, { board: boardOf('...../...../3..../11122/11133') });
  const before = paperAt(rig, 3, 0);
  rig.mouse('hover', symbolPoint(rig.viewport.rectOf({ row: 4, col: 2 })));
  expect(paperAt(rig, 3, 0)).not.toBe(before);
  expect(rig.words).toContain('Pops 6 for 30 points.');
});

test('digits release in their column, and 0 in the tenth', () => {
  const rig = new Rig(balloons, {});
  rig.keys('1', '0', '7', 'enter');
  expect(rig.match.moves).toEqual(['1', '10', '7', '7']);
});

test.each([
  [false, [], true],
  [true, ['1'], false],
])('with clickReleases %s, a click in the sky plays %j', (clickReleases, moves, isAdvised) => {
  const rig = new Rig(balloons, {});
  rig.player.remember({ clickReleases });
  rig.mouse('press', rig.viewport.origin);
  expect([rig.match.moves, rig.text().includes('Click in the bottom row')]).toEqual([
    moves,
    isAdvised,
  ]);
});

test('a button acts on release, and only if the mouse is still on it', () => {
  const rig = new Rig(balloons, {}, { speed: 'instant' });
  rig.keys('1');
  const undo = pointOf(rig, 'u undo');
  rig.mouse('press', undo);
  rig.mouse('release', pointOf(rig, 'm menu'));
  rig.mouse('release', undo);
  rig.mouse('press', undo);
  expect([rig.match.moves, rig.opened]).toEqual([['1'], []]);
  rig.mouse('release', undo);
  expect(rig.match.moves).toEqual([]);
});

test.each([{}, { name: 'Ada' }])(
  'with %j, keys that repeat as the game ends neither dismiss the result nor enter the name',
  async (settings) => {
    const rig = won(settings);
    for (let count = 0; count < 60; count++) {
      rig.keys(['enter', '3', 'h', ' ', 'n'][count % 5]);
      rig.wait(100);
    }
    expect([rig.opened, rig.player.name]).toEqual([[], settings.name ?? '']);
    expect(rig.text()).toContain('You won!');
    rig.settle();
    if (!settings.name) rig.keys('B', 'o', 'enter');
    expect(rig.words).toMatch(`Entered as ${settings.name ?? 'Bo'}.`);
    rig.keys('enter');
    await new Promise(setImmediate);
    expect(rig.opened).toHaveLength(1);
  },
);

test('the result card changes the name, and undo takes the card away', () => {
  const rig = won({ name: 'Ada' });
  rig.settle();
  rig.keys('a', 'q', 'u', 'enter');
  expect(rig.player.name).toBe('qu');
  rig.keys('u');
  expect(rig.text()).not.toContain('You won!');
});

test('a result card leaves every piece in view', () => {
  const rig = new Rig(breaker, { board: boardOf('1123/1124') }, { speed: 'instant' });
  for (const move of ['1,1', '1,3']) rig.click(move);
  rig.settle();
  expect(rig.text()).toContain('Game over.');
  expect(rig.text(rig.viewport.rect)).toMatch(/♦[^]*★/);
});

test('a position that can be neither won nor lost says so, and offers undo and a new game', () => {
  const rig = new Rig(balloons, { board: boardOf('../../../../1.') });
  expect(rig.words).toContain(balloons.view.deadEnd(rig.match.state));
  expect(rig.words).toMatch(/u undo.*n new/);
});

/** Waits for the tip's thread. */
async function tipFound(rig) {
  await new Promise((resolve) => (rig.redraw = resolve));
  rig.wait(0);
}

test('Enter that comes before the tip has arrived plays the tip', async () => {
  const rig = new Rig(balloons, { board: boardOf('11..2/...../...../.....'), next: [1] });
  const { move } = tipFor(balloons, rig.match.state);
  rig.keys('end', 't', 'enter');
  expect(rig.match.moves).toEqual([]);
  await tipFound(rig);
  expect([rig.match.moves, move]).toEqual([[move], expect.not.stringMatching('5')]);
});

test.each([
  ['an arrow', (rig) => rig.keys('home', 'end')],
  ['the mouse', (rig) => rig.mouse('hover', rig.viewport.rectOf({ row: 3, col: 4 }))],
  ['Esc', (rig) => rig.keys('escape')],
  ['a move', (rig) => rig.keys('enter')],
])('a tip goes away after %s', async (_, act) => {
  const rig = new Rig(balloons, { board: boardOf('11..2/...../...../.....'), next: [1] });
  rig.keys('t');
  await tipFound(rig);
  expect(rig.words).toContain('Tip: ');
  act(rig);
  expect(rig.words).not.toContain('Tip: ');
});

test('a tip that can only advise undoing is not played by Enter', async () => {
  const deal = new Match(balloons, { mode: 'puzzle', level: 10 }, 'a');
  const wrong = ['1', '2', '3', '4'].find(
    (move) => tipFor(balloons, deal.rewound().playAll([move]).state)?.isLastResort,
  );
  const rig = new Rig(balloons, deal.options);
  rig.keys(wrong, 't', 'enter');
  await tipFound(rig);
  expect([rig.match.moves, rig.words]).toEqual([[wrong], expect.stringContaining('undo 1 move')]);
});

test('a solved puzzle tells its star and how the chapter stands', () => {
  const rig = new Rig(balloons, { mode: 'puzzle', level: 1 }, { speed: 'instant', name: 'Ada' });
  while (rig.match.state.status === 'playing') rig.keys(tipFor(balloons, rig.match.state).move);
  rig.settle();
  expect(rig.words).toMatch(/★.*Gold: solved without a tip\. 1 of 10 in .*next puzzle/);
});

test('confetti and shreds leave the words and the score whole', () => {
  const rig = new Rig(balloons, WIN.options, { seed: WIN.seed, name: 'Ada' });
  rig.keys(...WIN.moves);
  rig.wait(1500);
  rig.wait(600);
  const seen = new Set();
  rig.settle(() => void seen.add(rig.words + rig.text().includes('Y O U   W O N')), 100);
  expect([...seen]).toEqual([expect.stringMatching(/You won!.*true$/)]);
});

test('a tip that fails is a message, and play goes on', async () => {
  const rig = new Rig(balloons, {});
  rig.screen.session.tip = () => Promise.reject(new Error('no thread'));
  rig.keys('t');
  await tipFound(rig);
  expect(rig.words).toContain('No tip could be worked out.');
  rig.keys('enter');
  expect(rig.match.moves).toEqual(['5']);
});
