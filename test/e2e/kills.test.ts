import { Match } from '../../src/engine/match/match';
import { balloons } from '../../src/games';
import { Dice } from '../../src/engine/dice';
import { WIN, WIN_ARGS } from '../support/games';
import { Hands } from '../support/hands';
import { run, runJson } from '../support/process';
import { Pty } from '../support/terminal';

const dice = Dice.fromSeed('kills');
/** The count of balloons on the screen after each move. */
const match = new Match(balloons, WIN.options, WIN.seed);
const counts = WIN.moves.map((move) => match.play(move).state.board.flat().filter(Boolean).length);

/** Plays some moves, each seen on the screen. */
async function playSome(count) {
  const pty = new Pty(`${WIN_ARGS} --speed instant --name Ada`);
  await pty.waitFor('q quit');
  const hands = new Hands(pty, balloons, WIN.options, WIN.seed);
  for (let index = 0; index < count; index++) {
    hands.byKeys(WIN.moves[index]);
    await pty.waitForField('Balloons', counts[index]);
  }
  return { pty, hands };
}

test.each(Array.from({ length: 50 }, (_, round) => round))(
  'SIGKILL at a random moment, round %i',
  async () => {
    const shown = 1 + dice.below(WIN.moves.length - 1);
    const { pty, hands } = await playSome(shown);
    for (const move of WIN.moves.slice(shown)) hands.byKeys(move);
    // The moment is what is being varied here, so this one wait is for a time.
    await new Promise((resolve) => setTimeout(resolve, dice.below(25)));
    pty.kill('SIGKILL');
    await pty.exited;

    const { home } = pty;
    const resumed = run('resume --json', { home });
    if (resumed.status === 0) {
      const { moves } = JSON.parse(resumed.stdout);
      expect([resumed.stderr, moves]).toEqual([
        '',
        WIN.moves.slice(0, Math.max(shown, moves.length)),
      ]);
    }
    if (resumed.status !== 0 || pty.text.includes('You won!')) {
      expect(runJson('scores balloons', { home }).scores).toMatchObject([
        { score: WIN.state.score },
      ]);
    }
  },
);

test('closing the terminal ends the game, and it resumes at the last move shown', async () => {
  const { pty } = await playSome(3);
  pty.child.destroy();
  // SIGHUP comes twice, and the second may find Node already on its way out. A shell shows both as 129.
  expect([129, -1]).toContain(await pty.exited);
  expect(runJson('resume', { home: pty.home }).moves).toEqual(WIN.moves.slice(0, 3));
});
