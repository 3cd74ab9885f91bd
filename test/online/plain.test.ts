import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Club } from '../support/club';
import { run } from '../support/process';

let club;
beforeEach(() => void (club = new Club()));

const GAME = '--rows 12 --cols 10 --seed a';

async function inLobby(name) {
  const visit = club.start(name, 'lobby');
  await visit.told.next(/The lobby\./);
  return visit;
}

async function inGame(name) {
  const visit = club.start(name, GAME);
  await visit.told.next(/Type a move/);
  return visit;
}

/** Ada and Bob in a duel by turns, in which each has moved once. */
async function inDuel() {
  const ada = club.start('ada', 'duel --online');
  await ada.told.next(/Waiting for someone/);
  const bob = club.start('bob', 'duel --online');
  await bob.told.next(/Waiting for ada/);
  ada.say('1');
  await bob.told.next(/ada.* column 1/);
  bob.say('2');
  await ada.told.next(/bob.* column 2/);
  return { ada, bob };
}

/** Lets the lobby tell what has changed. */
const settle = () => club.clock.pass(200);

test.each(['lobby', 'watch ada', 'duel --online', 'duel --challenge ada'])(
  'at home, "%s" says how to get to a server',
  (args) => {
    expect(run(args)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^.*through ssh.*\n$/),
    });
  },
);

test.each([
  ['watch nobody', 'nobody called "nobody" is here'],
  ['duel --challenge nobody', 'nobody called "nobody" is here'],
  ['duel --online --seed a', '--seed'],
  ['duel --online --rows 6', '--rows'],
  ['duel --online --moves a1', '--moves'],
])('"%s" gets one line', async (args, cause) => {
  const { status, text } = await club.run('ada', args);
  expect([status, text.trimEnd().split('\n')]).toEqual([2, [expect.stringContaining(cause)]]);
});

test('two scripts play a rated round, which is in both histories', async () => {
  const scripts = [
    ['ada', '1\n'.repeat(40)],
    ['bob', '1\n2\n3\n4\n5\n6\n'.repeat(8)],
  ];
  const told = await Promise.all(
    scripts.map(([name, moves]) => club.run(name, 'duel --online', moves)),
  );
  for (const { status, text } of told) {
    expect([status, text]).toEqual([0, expect.stringMatching(/Rating 1\d+ \([+-]\d+\)/)]);
  }
  for (const [name] of scripts) {
    expect(JSON.parse((await club.run(name, 'scores duel --json')).text).stats.played).toBe(1);
  }
  expect((await club.run('cy', 'leaders')).text).toMatch(
    /^Ratings\n1\. .* 1 round\n.* 1 round\n\n/m,
  );
});

test('a challenge does not break into a game, which is saved once it is accepted', async () => {
  const bob = await inGame('bob');
  const ada = club.start('ada', 'duel --challenge BOB');
  await bob.told.next(/ada challenges you to a duel by turns\. Type lobby/);
  bob.say('3');
  await bob.told.next(/column 3/);
  bob.say('lobby', 'accept');
  await Promise.all([ada, bob].map(({ told }) => told.next(/A turn has 90 seconds\. Rated\./)));
  expect(JSON.parse((await club.run('bob', 'resume --json')).text).moves).toEqual(['3']);
});

test('a script whose challenge is declined fails', async () => {
  const bob = await inLobby('bob');
  const asking = club.run('ada', 'duel --challenge bob', '1\n');
  await bob.told.next(/Type accept or decline/);
  bob.say('decline');
  expect(await asking).toEqual({ status: 1, text: expect.stringContaining('bob has declined.') });
});

test('a rival is played while waiting, and gives way to the opponent', async () => {
  const ada = await inLobby('ada');
  ada.say('online', 'rival');
  await ada.told.next(/against Puff/);
  club.start('bob', 'duel --online');
  await ada.told.next(/against bob/);
});

test('the wait goes on after a return from the rival to the lobby', async () => {
  const ada = await inLobby('ada');
  ada.say('online', 'rival');
  await ada.told.next(/against Puff/);
  ada.say('lobby');
  await ada.told.next(/The lobby\./);
  club.start('bob', 'duel --online');
  await ada.told.next(/against bob/);
});

test.each(['m', 'lobby'])('"%s" asks before it loses a round, also after a move', async (word) => {
  const { ada, bob } = await inDuel();
  ada.say(word, '3', word);
  await ada.told.next(/again to leave[^]*column 3[^]*again to leave/);
  expect(club.lobby.standings.leaders.ratings).toEqual([]);
  ada.say(word);
  await bob.told.next(/ada has left/);
});

test('whoever has left a game for the menu no longer plays it', async () => {
  const [bob, ada] = [await inGame('bob'), await inLobby('ada')];
  bob.say('m');
  await bob.told.next(/The lobby:/);
  ada.say('who');
  await ada.told.next(/bob is between games/);
});

test('whoever was cut off finds the duel waiting, by any command', async () => {
  const { ada, bob } = await inDuel();
  bob.cut();
  await ada.told.next(/The connection is cut/);
  const again = club.start('bob', GAME);
  await ada.told.next(/The game goes on/);
  ada.say('3');
  await again.told.next(/ada.* column 3/);
  again.say('q');
  await again.told.next(/ada wins this round\. Type q again to leave/);
  again.say('q');
  await ada.told.next(/bob has left[^]*Rating 1662 \(\+162\)/);
  await again.exited;
  expect(JSON.parse((await club.run('bob', 'scores duel --json')).text).stats.played).toBe(1);
});

test('a round that is lost by a cut is in the history of the one who was cut off', async () => {
  const { ada, bob } = await inDuel();
  bob.cut();
  await club.clock.pass(30_000, 1000);
  await Promise.all([ada.told.next(/Rating 1662/), bob.exited]);
  const { duel } = JSON.parse(readFileSync(join(club.homeOf('bob'), 'history.jsonl'), 'utf8'));
  expect(duel).toMatchObject({ winner: 'a', cause: 'link-lost' });
});

test.each([
  ['who', /bob is in the lobby/],
  ['leaders', /Ratings\nNobody yet/],
  ['accept', /Sorry, nobody has challenged you/],
  ['decline bob', /Sorry, bob has not challenged you/],
  ['challenge ada', /Sorry, you cannot challenge yourself/],
  ['watch', /Sorry, .*name/],
  ['watch bob', /bob is between games/],
  ['constructor', /Type online/],
  ['m', /The lobby: 1 other here; you are ada/],
])('the lobby answers "%s"', async (line, answer) => {
  await inLobby('bob');
  const ada = await inLobby('ada');
  await ada.told.next(/quits\./);
  ada.say(line);
  await ada.told.next(answer);
  ada.say('q');
  expect(await ada.exited).toBe(0);
});

describe('a spectator', () => {
  test('follows a player from game to game, until they leave', async () => {
    const ada = await inGame('ada');
    const bob = club.start('bob', 'watch ada');
    await bob.told.next(/Balloon Bash\./);
    ada.say('3');
    await bob.told.next(/column 3/);
    ada.say('m', 'drop');
    await ada.told.next(/Bubble Drop:[^]*Type a move/);
    await settle();
    await bob.told.next(/Bubble Drop\./);
    ada.cut();
    await settle();
    expect([await bob.exited, bob.told.text]).toEqual([
      0,
      expect.stringContaining('ada has left.'),
    ]);
  });

  test('sees nothing of a player who has turned that off, nor of their duel', async () => {
    const ada = await inLobby('ada');
    ada.say('hide', 'q');
    await ada.exited;
    await inDuel();
    for (const name of ['ada', 'bob']) {
      await club.start('cy', `watch ${name}`).told.next(/ada has turned watching off/);
    }
  });

  test('who falls behind misses moves, and is then told the position', async () => {
    const { ada, bob } = await inDuel();
    const cy = club.start('cy', 'watch ada');
    await cy.told.next(/Duel: ada against bob/);
    cy.terminal.stdout.isFull = true;
    ada.say('5');
    await bob.told.next(/column 5/);
    cy.terminal.stdout.isFull = false;
    bob.say('6');
    await cy.told.next(/Duel: ada against bob/);
    expect(cy.told.text).not.toMatch(/in column 5/);
  });

  test('whose own command fails does not end the duel', async () => {
    const { ada, bob } = await inDuel();
    const cy = club.start('cy', 'watch ada');
    await cy.told.next(/Duel: ada against bob/);
    cy.terminal.stdout.write = () => {
      throw new Error('broken');
    };
    ada.say('5');
    await bob.told.next(/column 5/);
    expect(await cy.exited).toBe(1);
  });
});
