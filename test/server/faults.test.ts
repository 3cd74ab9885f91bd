import { execFileSync } from 'node:child_process';
import {
  cpSync,
  readdirSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { ServerFolder } from '../../src/server/server-folder';
import { ROOT, run, runJson, shell, tempFolder } from '../support/process';
import { ServerProcess } from '../support/server';

const GAME = '--rows 12 --cols 10 --seed a';
const ADA_WON = [
  { name: 'ada', rating: 1662, games: 1 },
  { name: 'bob', rating: 1338, games: 1 },
];

const started = (home = undefined) => new ServerProcess(home).serve();
const ratingsIn = (home) => runJson('leaders', { home }).ratings;
const oneLine = (text) => expect.stringMatching(new RegExp(`^balloon-bash: .*${text}.*\n$`));

async function playing(server, name) {
  const visit = await server.start(name, GAME);
  visit.say('3');
  await visit.all.waitFor(/column 3/);
  return visit;
}

/** Ada and Bob in a duel by turns, after a move. */
async function duelling(server) {
  const ada = await server.start('ada', 'duel --online');
  await ada.all.next(/Waiting for someone/);
  const bob = await server.start('bob', 'duel --online');
  ada.say('1');
  await bob.all.next(/column 1/);
  return { ada, bob };
}

test('it listens on the loopback address, says how to open up, and keeps its key', async () => {
  const server = await started();
  const key = join(server.home, 'server/host-key');
  const [, fingerprint] = execFileSync('ssh-keygen', ['-lf', key], { encoding: 'utf8' }).split(' ');
  expect(server.log.text).toMatch(/ssh -p \d+ 127\.0\.0\.1\n.*--listen 0\.0\.0\.0\n/);
  expect([statSync(key).mode & 0o777, await server.stop()]).toEqual([0o600, 0]);
  expect((await server.serve()).log.text).toContain(`Its host key is ${fingerprint}\n`);
  expect(run(`serve --port ${server.port}`)).toMatchObject({
    status: 2,
    stderr: oneLine('in use'),
  });
  await server.stop();
});

test('SIGTERM tells and saves everyone, waits for nobody, and rates no unfinished duel', async () => {
  const server = await started();
  const { ada, bob } = await duelling(server);
  const cy = await playing(server, 'cy');
  const deaf = await server.start(
    'dan',
    `--rows 100 --cols 100 --moves ${'1,2,'.repeat(50)}3 --trace`,
  );
  deaf.channel.pause();
  await server.log.waitFor(/arrived "dan"/);
  expect(await server.stop()).toBe(0);
  for (const { exited, stderr } of [ada, bob, cy]) {
    await exited;
    expect(stderr.text).toContain('the server is shutting down');
  }
  await server.serve();
  expect([(await server.json('cy', 'resume')).moves, ratingsIn(server.home)]).toEqual([['3'], []]);
  await server.stop();
});

test('kill -9 loses no move that was shown and no rated round, and counts none twice', async () => {
  const server = await started();
  const { ada, bob } = await duelling(server);
  await Promise.all([playing(server, 'cy'), playing(server, 'guest')]);
  bob.say('q');
  await ada.all.next(/Rating 1662/);
  await server.stop('SIGKILL');
  await server.serve();
  expect((await server.json('cy', 'resume')).moves).toEqual(['3']);
  expect([(await server.json('cy', 'leaders')).ratings, ratingsIn(server.home)]).toEqual([
    ADA_WON,
    ADA_WON,
  ]);
  expect((await server.json('ada', 'scores duel')).stats.played).toBe(1);
  expect(readdirSync(join(server.home, 'server/guests'))).toEqual([]);
  await server.stop();
});

test('on a full disk play goes on, and all is stored once there is room', async () => {
  const server = await started();
  const limitFiles = (size) =>
    execFileSync('prlimit', [`--pid=${server.child.pid}`, `--fsize=${size}:`]);
  const { ada, bob } = await duelling(server);
  const cy = await playing(server, 'cy');
  limitFiles(0);
  cy.say('4');

  bob.say('q');
  await Promise.all([cy.all.next(/cannot/), server.log.waitFor(/cannot store a result/)]);
  expect((await server.run('newcomer', GAME)).stderr).toContain('cannot store a new player');
  expect(ada.all.text).not.toContain('1662');
  limitFiles('unlimited');
  cy.channel.end();
  await cy.exited;
  expect((await server.json('cy', 'resume')).moves).toEqual(['3', '4']);
  await server.stop();
  expect(ratingsIn(server.home)).toEqual(ADA_WON);
});

test('a removed player loses their games, their name and their rating, while the server runs', async () => {
  const server = await started();
  const { ada, bob } = await duelling(server);
  bob.say('q');
  await Promise.all([ada.exited, bob.exited]);
  const playing = await server.start('bob', GAME);
  await playing.all.waitFor(/Type a move/);
  const remove = () => run('serve --remove BOB', { home: server.home });
  expect([remove().status, remove().stderr]).toEqual([0, oneLine('no player "BOB"')]);
  playing.say('3');
  await playing.exited;
  expect(playing.all.text).toContain('you have been removed');
  expect(playing.all.text).not.toContain('Saved');
  expect(readdirSync(join(server.home, 'server/players'))).toHaveLength(1);
  expect((await server.json('ada', 'leaders')).ratings).toEqual([ADA_WON[0]]);
  expect((await server.json('bob', 'scores duel')).stats.played).toBe(0);
  await server.stop();
});

describe('the data of schema 1', () => {
  let home;
  beforeEach(() =>
    cpSync(join(ROOT, 'test/fixtures/server-v1'), (home = tempFolder()), { recursive: true }),
  );

  test('opens whole', async () => {
    const folder = new ServerFolder(home);
    const db = await folder.openDatabase();
    expect(ratingsIn(home)).toEqual(ADA_WON);
    const { voyage, puzzle } = db.leaders('2026-12-31');
    expect([voyage, puzzle]).toEqual([
      [{ name: 'ada', score: 14995, sky: 7 }],
      [{ name: 'bob', tries: 2 }],
    ]);
    const scores = runJson('scores', { home: folder.ofPlayer(db.playerNamed('ada').id) });
    expect([scores.voyage.stats.best, scores.duel.stats.played]).toEqual([14995, 1]);
  });

  test.each([
    [
      'is from a newer balloon-bash',
      'server.db',
      (path) => new Database(path).exec('PRAGMA journal_mode = DELETE; PRAGMA user_version = 99'),
    ],
    ['not a database', 'server.db', (path) => writeFileSync(path, 'text'.repeat(999))],
    ['cannot use the host key', 'host-key', (path) => writeFileSync(path, 'text')],
  ])('is left alone if it says "%s"', (line, file, damage) => {
    const path = join(home, 'server', file);
    damage(path);
    const before = readFileSync(path);
    expect(run('serve --port 0', { home })).toMatchObject({ status: 2, stderr: oneLine(line) });
    expect(readFileSync(path).equals(before)).toBe(true);
  });
});

test('where no server has run, "leaders" says so and makes nothing', () => {
  const home = tempFolder();
  expect(run('leaders', { home })).toMatchObject({
    status: 2,
    stderr: oneLine('no server has run'),
  });
  expect(existsSync(join(home, 'server'))).toBe(false);
});

test('without libsql the game plays, and "serve" says what is missing', () => {
  const folder = tempFolder();
  for (const name of ['bin', 'dist', 'package.json']) {
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  }
  const script = `echo 3 | balloon-bash ${GAME} && balloon-bash serve --port 0`;
  expect(shell(script, { bin: join(folder, 'bin/balloon-bash.js') })).toMatchObject({
    status: 2,
    stdout: expect.stringContaining('column 3'),
    stderr: oneLine('needs the optional package libsql'),
  });
});
