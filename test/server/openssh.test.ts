// OpenSSH's own client, on a pseudo-terminal, against `balloon-bash serve`.
import { balloons, Match } from '../../src';
import { WIN, WIN_ARGS } from '../support/games';
import { ServerProcess } from '../support/server';
import { strayOutput } from '../support/stray-output';
import { mouse } from '../support/terminal';

const GAME = 'balloons --rows 12 --cols 10 --seed a';

let server;
beforeAll(async () => void (server = await new ServerProcess().serve()));

const movesOf = async (name) => (await server.json(name, 'resume')).moves;

async function open(name, command, text, options = {}) {
  const pty = server.terminal(name, `${command} --name ${name}`, options);
  await pty.waitFor(text);
  return pty;
}

test('a newcomer picks a name, is asked for a size, and plays by mouse and keys', async () => {
  const pty = server.terminal('ada');
  await pty.waitFor(/Welcome[^]*ada/);
  pty.send('Ada L', 'enter');
  await pty.waitFor(/Rows[^]*you are Ada L/);
  pty.send('enter');
  await pty.waitFor('u undo');
  pty.send(
    mouse.click(pty.pointOf({ row: 11, col: 7 }, new Match(balloons, {}, 'a').state.board)),
    '3',
  );
  expect([await pty.quit(), await movesOf('ada')]).toEqual([0, ['8', '3']]);
  expect(pty.text).toContain(`Go on with: ssh -t -p ${server.port} 127.0.0.1 resume`);
  expect([strayOutput(pty.raw), pty.term.modes.mouseTrackingMode]).toEqual(['', 'none']);
});

test('a win is in the high scores, and its share text deals it again on this server', async () => {
  const pty = await open('winner', `balloons ${WIN_ARGS}`, 'u undo');
  pty.send(...WIN.moves);
  await pty.waitFor('You won!');
  await pty.quit();
  expect((await server.json('winner', 'scores balloons')).scores).toMatchObject([
    { name: 'winner' },
  ]);
  const [, command] = /127\.0\.0\.1 (.*)/.exec((await server.run('winner', 'share')).stdout);
  expect(command).toMatch(/^balloons /);
  expect(await server.json('other', command)).toMatchObject({
    seed: WIN.seed,
    options: WIN.options,
  });
});

test('a terminal that is unknown here gets 256 colours and UTF-8, and is followed as it is resized', async () => {
  const pty = await open('bob', GAME, 'u undo', { env: { TERM: 'xterm-unheard-of' } });
  expect(pty.raw).toMatch(/48;5;\d+[^]*▄/);
  pty.resize(20, 8);
  await pty.waitFor(/small/i);
  pty.resize(120, 40);
  await pty.waitFor(() => pty.lines.slice(30).join().includes('u undo'));
  pty.send('ctrl-z');
  await pty.waitFor('Ctrl-Z cannot suspend');
  pty.send('ctrl-c');
  expect(await pty.exited).toBe(130);
});

test('a terminal that answers that it has true colour gets it', async () => {
  const pty = await open('tru', GAME, 'u undo', { env: { TERM: 'xterm-256color' } });
  expect([pty.raw.includes('\x1bP$qm'), pty.raw.includes('48;2;')]).toEqual([true, false]);
  pty.send('\x1bP1$r0;8;48:2::1:2:3m\x1b\\');
  await pty.waitFor(() => pty.raw.includes('48;2;'));
  await pty.quit();
});

test("a tip in today's puzzle is warned of first", async () => {
  const pty = await open('tip', 'puzzle --daily', 't tip');
  pty.send('t');
  await pty.waitFor('leaderboard.');
  pty.send('t');
  await pty.waitFor('Tip:');
  await pty.quit();
});

test("a duel by turns takes no key of the rival's game, and calls a player back from the review", async () => {
  const ivy = await open('ivy', 'duel --online --turns', 'Waiting for someone');
  await ivy.click('p play a rival');
  await ivy.waitFor('Puff');
  const guest = await server.start('guest', 'duel --online');
  await ivy.waitFor('Not rated.');
  ivy.send('2');
  await ivy.waitFor(/Your turn[^]*s left/);
  guest.channel.write('1\n'.repeat(40));
  for (let move = 0; !/wins|draw/.test(guest.all.text); move++) {
    ivy.send(`${3 + (move % 4)}`);
    await guest.all.next(/Waiting for ivy|wins|draw/);
  }
  expect(/ivy: .*column (\d)/.exec(guest.all.text)[1]).toBe('3');
  await ivy.click('v review');
  await ivy.waitFor('compare');
  guest.say('n');
  await ivy.click('is ready. Go back');
  await ivy.waitFor('Enter next round');
  expect(ivy.text).not.toContain('Go back');
  guest.client.end();
  await ivy.waitFor(/cut[^]*off/);
  await ivy.quit();
});

test('plain play at a terminal echoes a line, and lets it be edited', async () => {
  const pty = await open('cy', `${GAME} --plain`, 'Type a move');
  pty.send('99', '\x15', '1é', 'backspace', 'backspace', '4', 'enter');
  await pty.waitFor(/^4 *\n.*column 4/m);
  pty.send('\x04');
  expect([await pty.exited, await movesOf('cy')]).toEqual([0, ['4']]);
});

test('someone without a key is a guest, with nothing to type', async () => {
  const pty = server.terminal('guest', 'lobby');
  await pty.waitFor(/guest-1[^]*A guest/);
  expect(await pty.quit()).toBe(0);
});

test('two duel live while a third watches; one is cut off, comes back, and loses by leaving', async () => {
  const dan = await open('dan', GAME, 'u undo');
  let eve = await open('eve', 'duel --challenge dan', 'Waiting for dan');
  await dan.click('eve challenges you');
  await dan.click('Enter accept');
  for (const pty of [dan, eve]) await pty.click('Enter ready');
  const fay = await open('fay', 'watch dan', 'Move 0');
  await eve.waitFor('p pause');
  eve.send('p');
  await Promise.all([dan, fay].map((pty) => pty.waitFor(/paused/i)));
  eve.send('p');
  await fay.waitFor(/Move [1-9]/);

  eve.kill('SIGKILL');
  await dan.waitFor(/cut/i);
  eve = await open('eve', 'menu', 'dan');
  await dan.waitFor(() => !/cut/i.test(dan.text));
  eve.send('q');
  await eve.click('q leave');
  await dan.waitFor('Rating 1662');
  await fay.waitFor('dan wins!');
  dan.send('escape');
  await dan.click('s leaders');
  await dan.waitFor(/1\. +dan +1662[^]*2\. +eve +1338/);
});

test('at a shutdown a player is told, and has their terminal back', async () => {
  const pty = await open('gus', GAME, 'u undo');
  await server.stop();
  expect([await pty.exited, pty.term.buffer.active.type, pty.term.modes.mouseTrackingMode]).toEqual(
    [143, 'normal', 'none'],
  );
  expect(pty.text).toContain('the server is shutting down');
  expect(server.log.text).not.toContain('error');
});
