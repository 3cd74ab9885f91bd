import { Dice } from '../../src/engine/dice';
import { Match } from '../../src/engine/match/match';
import { breaker, candy, drop, GAMES, lines } from '../../src/games';
import { boardFile, playedOut } from '../support/games';
import { Hands } from '../support/hands';
import { boardOf, randomMove } from '../support/positions';
import { runJson } from '../support/process';
import { mouse, Pty } from '../support/terminal';

/** Opens a game, and gets past its title page and rules if it has them. */
async function open(game, args, options = {}) {
  const size = game.setup.options.rows?.isAsked ? '--rows 12 --cols 10' : '';
  const pty = new Pty(`${game.id} ${size} --seed a --name Ada ${args}`, options);
  if (game.view.introPages) {
    for (const button of ['Enter start', 'Enter play']) await pty.click(button);
  }
  await pty.waitFor('t tip');
  return pty;
}

async function openOn(game, text) {
  const pty = await open(game, `--board ${boardFile(text)}`);
  const board = boardOf(text);
  return { pty, at: (row, col) => pty.pointOf({ row: row - 1, col: col - 1 }, board, game) };
}

async function savedMoves(pty) {
  expect(await pty.quit()).toBe(0);
  return runJson('resume', { home: pty.home }).moves;
}

describe.each([lines, breaker, drop, candy].map((game) => [game.id, game]))('%s', (_, game) => {
  test.each(['byKeys', 'byMouse'])('is played %s to an ending, and on from there', async (how) => {
    const pty = await open(game, '');
    const hands = new Hands(pty, game, {}, 'a');
    for (const move of playedOut(game, {}, 'a').moves) hands[how](move);
    const { state } = hands.match;
    const onward = { over: 'new game', 'level-won': 'next level', 'level-lost': 'Enter try again' }[
      state.status
    ];
    await pty.waitFor(onward);
    expect(runJson('replay', { home: pty.home })).toMatchObject({
      score: state.score,
      status: state.status,
    });
    if (how === 'byMouse') await pty.click(onward);
    else pty.send(state.status === 'over' ? 'n' : 'enter');
    await pty.waitFor(() => !pty.text.includes(onward));
    expect(await pty.quit()).toBe(0);
  });
});

const LEVELS = GAMES.flatMap((game) => {
  const last = !game.course && game.setup.options.level?.range[1];
  return last ? Array.from({ length: last }, (_, index) => [game.id, index + 1, game]) : [];
});

test.each(LEVELS)(
  '%s level %i is wholly in view at 80 by 24, and playable',
  async (_, level, game) => {
    const pty = await open(game, `--level ${level}`);
    const hands = new Hands(pty, game, { level }, 'a');
    expect(pty.text).not.toMatch(/\d →|↓/);
    hands.byMouse(randomMove(hands.match, Dice.fromSeed('a')));
    expect(await savedMoves(pty)).toEqual(hands.match.moves);
  },
);

test('Color Lines shows the coming balls, and a drag moves a ball only along a free path', async () => {
  const board = '12.../2..../...../...../.....';
  const { pty, at } = await openOn(lines, board);
  for (const { row, col, piece } of new Match(lines, { board: boardOf(board) }, 'a').state.coming) {
    expect(pty.cellAt(at(row + 1, col + 1)).getChars()).toBe('♥♣♦'[piece - 1]);
  }
  pty.send(mouse.press(at(1, 1)), mouse.drag(at(3, 3)), mouse.release(at(3, 3)));
  await pty.waitFor('No free path leads');
  pty.send(mouse.press(at(1, 2)), mouse.drag(at(4, 2)), mouse.drag(at(2, 1)));
  await pty.waitFor(
    () => pty.cellAt(at(4, 2)).getChars() === '♣' && pty.cellAt(at(3, 2)).getChars() === '•',
  );
  pty.send(mouse.drag(at(4, 4)), mouse.release(at(4, 4)));
  expect(await savedMoves(pty)).toEqual(['1,2-4,4']);
});

test('Bubble Breaker shows the points under the pointer, and itemises its bonus', async () => {
  const { pty, at } = await openOn(breaker, '1123/1124');
  pty.send(mouse.hover(at(1, 1)));
  await pty.waitFor(/Pops 4 for 12\s+points/);
  pty.send(mouse.click(at(1, 1)), mouse.click(at(1, 3)));
  await pty.waitFor(/green[^]*gone,[^]*bonus:[^]*\+5/);
  expect(runJson('replay', { home: pty.home }).score).toBe(19);
});

test('Bubble Drop highlights first, and pops on the button or on Enter', async () => {
  const { pty, at } = await openOn(drop, '...../...../3..../11122/11133');
  pty.send(mouse.click(at(1, 1)));
  await pty.waitFor('That cell is empty.');
  pty.send(mouse.click(at(4, 4)), mouse.click(at(4, 1)));
  await pty.waitFor(/Pops 6 for 30 points[^]*to pop/);
  await pty.click('Enter pop');
  pty.send(mouse.click(at(4, 4)), mouse.hover(at(5, 5)), 'enter');
  expect(await savedMoves(pty)).toEqual(['4,1', '4,4']);
});

test('a lost level offers undo, not the name question; a won one asks', async () => {
  const lost = playedOut(drop, { level: 3 }, 'a');
  const pty = new Pty('drop --level 3 --seed a');
  await pty.waitFor('u undo');
  const hands = new Hands(pty, drop, { level: 3 }, 'a');
  for (const move of lost.moves) hands.byMouse(move);
  await pty.waitFor('Enter try again');
  pty.send('enter');
  for (const cell of hands.match.play('retry').state.line) {
    hands.byMouse(drop.notation.format(cell));
  }
  await pty.waitFor('Your name:');
  const skip = pty.find('skip');
  pty.send(mouse.click(skip));
  await pty.waitFor('next level');
  expect(await pty.quit()).toBe(0);
});

test('a small window shows the points, the whole ending, and what is left of the board', async () => {
  const small = { cols: 40, rows: 16 };
  const playing = await open(breaker, `--board ${boardFile('1123/1124')}`, small);
  expect(playing.text).toContain('Pops 4 for 12 points.');
  const tall = boardFile(`${'..../'.repeat(20)}1123/1124`);
  const ended = await open(breaker, `--board ${tall} --moves 22,1`, small);
  ended.send('pagedown', 'pagedown', 'right', 'enter');
  await ended.waitFor(/★[^]*Game over[^]*\+5[^]*new game/);
  ended.send('up', 'up');
  await ended.waitFor(() => !ended.text.includes('★'));
});

test('Candy Swap asks the name, swaps back, takes a drag, and shows its captions', async () => {
  const board = '1134512/3411234/5123451/2345123/4512345/1234512/345123*';
  const pty = new Pty(`candy --board ${boardFile(board)}`);
  await pty.waitFor('Your name:');
  pty.send('{red-fg}山田\x05', 'enter');
  await pty.waitFor('Candy Swap: rules');
  pty.send('enter');
  await pty.waitFor(/Player[^]*\{red-fg\}山田/);
  const at = (row, col) => pty.pointOf({ row: row - 1, col: col - 1 }, boardOf(board), candy);
  pty.send(mouse.click(at(5, 1)), mouse.click(at(5, 2)));
  await pty.waitFor('That swap makes no');
  pty.send(mouse.press(at(2, 3)), mouse.drag(at(1, 3)), mouse.release(at(1, 3)));
  await pty.waitFor(() => pty.raw.includes('Crushing'));
  pty.send(mouse.press(at(7, 7)), mouse.release(at(7, 4)));
  await pty.waitFor(() => pty.raw.includes('Explosion'));
  expect(await savedMoves(pty)).toEqual(['2,3-1,3', '7,7-7,6']);
});

test.each(GAMES.map((game) => [game.id, game]))(
  '%s survives mashed keys, stray clicks and resizes',
  async (id, game) => {
    const pty = await open(game, '');
    const dice = Dice.fromSeed(id);
    // Quit is left out, and so are the buttons along the bottom and the side that include it.
    const keys = [
      'up',
      'down',
      'left',
      'right',
      'enter',
      'enter',
      'escape',
      'backspace',
      ...' urtnmsodecaw12?+-é',
    ];
    for (let round = 0; round < 12; round++) {
      pty.resize(
        ...dice.pick([
          [80, 24],
          [1, 1],
          [30, 14],
          [160, 50],
          [61, 19],
          [200, 13],
        ]),
      );
      for (let count = 0; count < 30; count++) {
        const at = { x: dice.below(36), y: dice.below(8) };
        pty.send(
          dice.pick([
            ...keys,
            mouse.click(at),
            mouse.press(at),
            mouse.drag(at),
            mouse.hover(at),
            mouse.press(at, 64),
          ]),
        );
      }
      const before = pty.raw.length;
      pty.send('\x0c');
      await pty.waitFor(() => pty.raw.length > before);
    }
    pty.send('ctrl-c');
    expect(await pty.exited).toBe(130);
  },
);

test('Candy Swap opens on its title page every time, with the last name filled in', async () => {
  const first = await open(candy, '');
  new Hands(first, candy, {}, 'a').byKeys(playedOut(candy, {}, 'a').moves[0]);
  await first.quit();
  const pty = new Pty('candy', { home: first.home });
  await pty.waitFor(/Your name:[^]*Ada_/);
  pty.send('enter');
  await pty.waitFor('Candy Swap: rules');
  pty.send('enter');
  await pty.waitFor(/Player[^]*Ada/);
  expect(await pty.quit()).toBe(0);
});
