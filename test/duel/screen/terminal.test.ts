import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Match } from '../../../src/engine/match/match';
import { duel } from '../../../src/games/duel';
import { playMove } from '../../../src/games/duel/rules';
import { beginVersus } from '../../../src/play/session/versus';
import { FakeClock } from '../../support/clock';
import { duelOfRivals, pointInSky, savedDuel } from '../../support/duel-screen';
import { HOST_FLAGS, INVITATION } from '../../support/network';
import { playerIn } from '../../support/players';
import { tempFolder } from '../../support/process';
import { Relay } from '../../support/relay';
import { mouse, Pty } from '../../support/terminal';

const QUICK = '--speed instant --name Ada';
const movesOf = (pty) => savedDuel(pty.home)?.moves;
const afterCount = async (pty) => {
  await pty.waitFor('Enter release');
  await pty.waitFor(() => !pty.text.includes('Enter release'));
};

test('the menu leads to the ladder; a rival answers by turns, with a tip and undo', async () => {
  const pty = new Pty(`menu ${QUICK}`);
  await pty.click('Duel');
  await pty.click('take turns');
  await pty.waitFor('Duel, by turns');
  pty.send('enter');
  await pty.waitFor('Your turn');
  pty.send('t');
  await pty.waitFor('Tip:');
  pty.send('enter');
  await pty.waitFor('Puff is thinking');
  await pty.waitFor('Your turn');
  expect(movesOf(pty)).toEqual([expect.stringMatching(/^a/), expect.stringMatching(/^b/)]);
  pty.send('u', '6');
  await pty.waitFor('Puff is thinking');
  expect(movesOf(pty)[0]).toBe('a6');
  expect(await pty.quit()).toBe(0);
});

test('beating a rival offers the next, enters the record, and can be watched', async () => {
  // Only a duel from its deal counts. Its rival fills its own sky until the next wave must end it.
  const home = tempFolder();
  const jobs = { run: () => new Promise(() => undefined) };
  const player = playerIn(home, { name: 'Ada' }, { clock: new FakeClock(), jobs });
  const session = beginVersus(player, new Match(duel, { rows: 6, cols: 10 }, 'a'), 1);
  session.table.start();
  player.clock.advance(2250);
  while (session.table.state.waveIn > 1) {
    const moves = session.table.state.comingRow.map((_, col) => ({ side: 'b', col }));
    const isHarmless = (move) => {
      const { winner, skies } = playMove(session.table.state, move);
      return (
        !winner &&
        skies.b.board[4].some(Boolean) >= session.table.state.skies.b.board[4].some(Boolean)
      );
    };
    session.table.play('b', duel.notation.format(moves.find(isHarmless)));
    player.clock.advance(1000);
  }
  await player.folder.flush();

  const pty = new Pty(`resume ${QUICK}`, { home });
  await pty.click('p go on');
  await afterCount(pty);
  pty.send('enter');
  await pty.waitFor('You win!');
  await pty.click('Enter play Breeze');
  await pty.waitFor(/Ada +0-0 +Breeze/);
  pty.send('m');
  await pty.click('against five rivals');
  await pty.waitFor(/1 Puff +★ +1 won, 0 lost[^]*» 2 Breeze/);
  pty.send('s', 'enter');
  await pty.waitFor(`of ${session.match.moves.length + 1}`);
  expect(await pty.quit()).toBe(0);
});

test('two play at one keyboard by their own keys, and the mouse plays the sky under it', async () => {
  const home = tempFolder();
  const keys = { leftPlayerRelease: 'x' };
  writeFileSync(join(home, 'settings.json'), JSON.stringify({ version: 1, keys }));
  const pty = new Pty(`duel --two --seed a ${QUICK}`, { home });
  await pty.waitFor('x release');
  await afterCount(pty);
  const clicks = ['b', 'a'].map((side) => mouse.click(pointInSky(pty.term, { side, col: 5 })));
  pty.send('a', 'right', 'w', 'x', 'enter', ...clicks);
  await pty.waitFor('Wave in 17');
  pty.send('p');
  await pty.waitFor('Paused');
  expect(movesOf(pty).toSorted()).toEqual(['a2', 'a6', 'b4', 'b6']);
  await pty.quit();

  const resumed = new Pty('menu', { home });
  await resumed.click('Duel, Left against Right');
  await resumed.waitFor('Paused');
  expect(await resumed.quit()).toBe(0);
});

test.each([
  ['the help', '?', 'Duel: attacks', (pty) => pty.send('escape')],
  ['the menu', 'm', /Continue +Duel, Ada against Puff/, (pty) => pty.send('enter')],
  ['Ctrl-Z', 'ctrl-z', 'Paused', () => undefined],
  ['a window too small', undefined, 'too small', (pty) => pty.resize(80, 24)],
])('%s pauses a live duel', async (_, key, shown, comeBack) => {
  const pty = new Pty(`duel ${QUICK}`);
  await pty.waitFor('p pause');
  if (key) pty.send(key);
  else pty.resize(38, 24);
  await pty.waitFor(shown);
  comeBack(pty);
  await pty.waitFor('Paused');
  expect(await pty.quit()).toBe(0);
});

test('a round ends on a card; its replay plays, and the rematch keeps the tally', async () => {
  const steps = duelOfRivals('a');
  const pty = new Pty(`duel --two --turns --seed a ${QUICK}`);
  await pty.waitFor('Left to play');
  pty.send(...steps.map(({ move }) => mouse.click(pointInSky(pty.term, move))));
  await pty.click('v review');
  await pty.waitFor(/REVIEW[^]*column \d/);
  pty.send('escape');
  await pty.click('p replay');
  await pty.waitFor('Move ');
  pty.send('home', 'home', 'home', 'right');
  await pty.waitFor(`Move 1 of ${steps.length}`);
  pty.send('escape');
  await pty.click('Enter next round');
  await pty.waitFor('Left to play');
  await pty.quit();
  expect(pty.text).toMatch(/Rounds: Left.*1.*Seed/);
});

test('a friend joins from the menu; both get ready, either pauses, and who leaves is asked, and loses', async () => {
  const host = new Pty(`${HOST_FLAGS} --rows 6 --seed a ${QUICK}`);
  await host.waitFor(/--join 127.0.0.1:[^]*Only this computer/);
  const line = host.lines.find((text) => text.includes('--join')).trim();
  const guest = new Pty('menu --speed instant --name Bo');
  await guest.click('Duel');
  await guest.waitFor('Join');
  guest.send('8', 'enter', 'nonsense', 'enter');
  await guest.waitFor('is no address');
  guest.send('\x15', `\x1b[200~${line}\x1b[201~`, 'enter');
  await Promise.all([host.waitFor(/You +Bo/), guest.waitFor(/Ada +You/)]);
  await guest.click('Enter ready');
  await host.waitFor('Ready!');
  host.send('enter');
  await guest.click('p pause');
  // Until then the guest still shows the first count, which would pass for the second.
  await guest.waitFor('Paused');
  await host.click('p go on');
  await afterCount(guest);
  guest.send('enter');
  await host.waitFor('Wave in 20');
  host.send('q');
  await host.waitFor('Bo wins');
  host.send('enter', '?');
  await host.waitFor('Duel: attacks');
  host.send('q');
  await host.waitFor('Bo wins');
  host.send('escape');
  await host.waitFor('Duel: attacks');
  host.send('q');
  await host.click('q leave');
  await guest.waitFor(/You win![^]*Ada left/);
  await guest.click('Esc duels');
  await guest.click('s past duels');
  await guest.waitFor('Ada against Bo: Bo won, Ada left');
  expect(await guest.quit()).toBe(0);
});

test('a live duel stands still over a cut, and goes on with the move that was lost', async () => {
  const host = new Pty(`${HOST_FLAGS} ${QUICK}`);
  await host.waitFor(INVITATION);
  const [, port, code] = INVITATION.exec(host.text);
  const relay = new Relay(Number(port), 20);
  try {
    const guest = new Pty(`duel --join 127.0.0.1:${await relay.start()}/${code} --speed instant`);
    await Promise.all([host, guest].map((pty) => pty.click('Enter ready')));
    await Promise.all([host, guest].map(afterCount));
    const lost = relay.lose();
    guest.send('enter');
    await Promise.all([lost, guest.waitFor('Wave in 20')]);
    relay.isDown = true;
    relay.cut();
    await Promise.all([host, guest].map((pty) => pty.waitFor('Connection lost')));
    expect(host.text).not.toContain('Wave in');
    relay.isDown = false;
    await Promise.all([host, guest].map(afterCount));
    expect([host, guest].map(({ text }) => /Wave in \d+/.exec(text)[0])).toEqual([
      'Wave in 20',
      'Wave in 20',
    ]);
  } finally {
    relay.close();
  }
});

test("the menu's plain game loads none of the duel's screens", async () => {
  const home = tempFolder();
  const spy = join(home, 'spy.js');
  writeFileSync(
    spy,
    `process.on('exit', () => console.log('duel parts:', Object.keys(require.cache).filter(
      (file) => require('fs').readFileSync(file, 'utf8').includes('Waiting for a friend. Send')).length - 1));`,
  );
  for (const [row, shown, count] of [
    ['Classic', 'u undo', 0],
    ['Duel', 'ladder', 1],
  ]) {
    const pty = new Pty('menu', { home, env: { NODE_OPTIONS: `--require ${spy}` } });
    await pty.click(row);
    await pty.waitFor(shown);
    await pty.quit();
    expect(pty.text).toContain(`duel parts: ${count}`);
  }
});
