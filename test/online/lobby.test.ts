import fc from 'fast-check';
import { InputError } from '../../src/engine/errors';
import { CHALLENGE_MS } from '../../src/play/online/lobby';
import { Club } from '../support/club';
import { forAll } from '../support/property';

let club;
beforeEach(() => void (club = new Club()));

const [LIVE, TURNS] = [{ turns: false }, { turns: true }];
const challenge = (from, to, wish = TURNS) =>
  from.online.ask({ ...wish, challenges: to.online.profile });
const seenBy = ({ online }) =>
  online.people.map(({ profile, doing }) => `${profile.name} ${doing}`);

describe('names', () => {
  test.each([
    ['ada', 'ada2'],
    ['ADA', 'ADA2'],
    ['', 'player'],
    ['guest-1', 'player'],
    ['You', 'player'],
    ['../../etc', '../../etc'],
    ["x'); DROP TABLE--", "x'); DROP TABLE-"],
    ['e\x1b[2Jve\n', expect.stringMatching(/^\P{Cc}+$/u)],
  ])('beside ada, the user name %j becomes %j', (userName, name) => {
    club.join('ada');
    expect(club.lobby.roster.profileOf('new-key', userName).name).toEqual(name);
  });

  test('a key keeps its name, whatever user name it comes with', () => {
    club.join('ada').online.rename('Lady Ada');
    expect(club.lobby.roster.profileOf('key-ada', 'root').name).toBe('Lady Ada');
  });

  test.each(['bob', 'BOB', 'ｂｏｂ', 'Guest 7', 'you', ''])('nobody can rename to %j', (name) => {
    club.join('bob').cut();
    const { online } = club.join('ada');
    expect(() => online.rename(name)).toThrow(InputError);
    expect(online.name).toBe('ada');
  });

  test('guests are numbered, and are not stored', () => {
    const guests = [club.join('guest'), club.join('guest')];
    expect(guests.map(({ online }) => online.name)).toEqual(['guest-1', 'guest-2']);
    expect(club.db.playerNamed('guest-1')).toBeUndefined();
  });
});

test('the lobby lists each other player once, those who wait first, and nobody who only prints', () => {
  const [ada, bob, , , dan] = ['ada', 'bob', 'cy', 'cy', 'dan'].map((name) => club.join(name));
  club.enter('printer');
  bob.online.ask(LIVE);
  challenge(dan, ada);
  expect(seenBy(ada)).toEqual([
    'dan challenges you, by turns',
    'bob wants a live duel',
    'cy is between games',
  ]);
  expect(seenBy(bob)).toContain('dan is between games');
});

test('a wish is paired with the next of the same kind', () => {
  const [ada, bob, cy] = ['ada', 'bob', 'cy'].map((name) => club.join(name));
  ada.online.ask(LIVE);
  bob.online.ask(TURNS);
  expect([ada.news, bob.news]).toEqual([[], []]);
  cy.online.ask(TURNS);
  expect([ada.news, bob.news, cy.news]).toEqual([[], ['duel'], ['duel']]);
  const { table } = bob.online.takeSeat();
  expect([table.names, table.isLive, table.state.board.length]).toEqual([
    { a: 'bob', b: 'cy' },
    false,
    12,
  ]);
  expect(seenBy(ada)).toEqual(['bob duels cy', 'cy duels bob']);
});

test('whoever has left is paired with nobody', () => {
  const [ada, bob] = [club.join('ada'), club.join('bob')];
  ada.online.ask(LIVE);
  ada.cut();
  bob.online.ask(LIVE);
  expect([bob.news, bob.online.wish]).toEqual([[], LIVE]);
});

describe('a challenge', () => {
  let ada, bob;
  beforeEach(() => {
    [ada, bob] = [club.join('ada'), club.join('bob')];
    challenge(ada, bob);
  });

  test('begins a duel of its own kind only once it is returned', () => {
    club.join('cy').online.ask(TURNS);
    expect([bob.news, bob.online.takeSeat()]).toEqual([
      ['ada challenges you to a duel by turns.'],
      undefined,
    ]);
    challenge(bob, ada, LIVE);
    expect(bob.online.takeSeat().table.isLive).toBe(false);
  });

  test.each([
    ['bob has declined.', () => bob.online.decline(ada.online.profile)],
    ['bob has left.', () => bob.cut()],
    ['bob did not answer.', () => club.clock.advance(CHALLENGE_MS)],
    [
      'bob has begun another duel.',
      () => [club.join('cy'), bob].forEach(({ online }) => online.ask(LIVE)),
    ],
  ])('ends with "%s"', (line, act) => {
    act();
    expect([ada.news, ada.online.wish]).toEqual([[line], undefined]);
  });

  test('cannot be used to pester', () => {
    bob.online.decline(ada.online.profile);
    expect(() => challenge(ada, bob)).toThrow('wait a minute');
    club.clock.advance(CHALLENGE_MS);
    challenge(ada, bob);
    expect(bob.news).toHaveLength(2);
  });

  test.each([
    ['you cannot challenge yourself', () => challenge(bob, bob)],
    ['cy is in a duel', () => challenge(bob, club.duel(['cy', 'dan']).a)],
    ['finish your duel first', () => challenge(club.duel(['cy', 'dan']).a, bob)],
    ['duels only by turns', () => challenge(bob, club.join('cy', { isPlain: true }), LIVE)],
  ])('is refused with "%s"', (line, act) => expect(act).toThrow(line));
});

test('whatever people ask, nobody has two seats, and no timer outlasts them', () => {
  const someone = fc.nat(4);
  const steps = fc.array(
    fc.tuple(
      fc.constantFrom('ask', 'challenge', 'decline', 'sit', 'leave', 'cut', 'wait'),
      someone,
      someone,
      fc.boolean(),
    ),
    { minLength: 20, maxLength: 60 },
  );
  forAll(
    [steps],
    (all) => {
      club = new Club();
      const names = ['ada', 'ada', 'bob', 'cy', 'guest'];
      const members = names.map((name) => club.join(name));
      for (const [step, who, whom, turns] of all) {
        const [one, other] = [members[who], members[whom]];
        try {
          if (step === 'ask') one.online.ask({ turns });
          if (step === 'challenge') challenge(one, other, { turns });
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
        if (step === 'decline') one.online.decline(other.online.profile);
        if (step === 'sit') one.seating = one.online.takeSeat() ?? one.seating;
        if (step === 'leave') one.seating?.leave();
        if (step === 'cut') members[who] = (one.cut(), club.join(names[who]));
        if (step === 'wait') club.clock.advance(10_000 * whom);
        const holders = [...club.lobby.duels].flatMap((duel) => Object.values(duel.holders));
        expect(new Set(holders).size).toBe(holders.length);
      }
      for (const { cut } of members) cut();
      club.clock.advance(2 * CHALLENGE_MS);
      expect([club.clock.pending, club.lobby.duels.size]).toEqual([0, 0]);
    },
    30,
  );
});
