import { setTimeout as sleep } from 'node:timers/promises';
import { NEXT_BALLOON_MS } from '../src/play/table/round-clock';
import { duelOfRivals, pointInSky } from '../test/support/duel-screen';
import { mouse } from '../test/support/terminal';
import { printTable } from './report';
import { spread, Timed } from './screen';

const SEED = 'a';
const FLAGS = ['--seed', SEED, '--name', 'Ada'];
/** Longer than the start and the count of three. */
const START_MS = 4000;

/** Both players release as fast as they may, and every frame of that time is counted. */
async function framesPerSecond(cols: number, rows: number): Promise<string> {
  const game = new Timed(cols, rows, ['duel', '--two', ...FLAGS]);
  await sleep(START_MS);
  const [first, start] = [game.frames.length, performance.now()];
  for (const { move } of duelOfRivals(SEED, { a: 3, b: 2 }).slice(0, 16)) {
    game.child.write(mouse.click(pointInSky({ cols, rows }, move)));
    await sleep(NEXT_BALLOON_MS / 2);
  }
  const rate = (1000 * (game.frames.length - first)) / (performance.now() - start);
  game.child.kill();
  return rate.toFixed(0);
}

/**
 * By turns, the rival begins to think as soon as the player has released. At instant speed nothing
 * else moves, so the frame that follows a key is that key's own.
 */
async function keysWhileThinking(): Promise<string> {
  const game = new Timed(80, 24, [
    'duel',
    '--rival',
    '5',
    '--turns',
    '--speed',
    'instant',
    ...FLAGS,
  ]);
  await sleep(START_MS);
  const delays: number[] = [];
  for (let move = 0; move < 12; move++) {
    await game.send(String(1 + (move % 6)));
    for (let count = 0; count < 8; count++) {
      const isRight = count % 2 === (move % 6 < 3 ? 0 : 1);
      delays.push(await game.send(isRight ? '\x1b[C' : '\x1b[D'));
    }
    await sleep(1600);
  }
  game.child.kill();
  return spread(delays);
}

/** Half a minute against the fifth rival, with a rematch whenever a round ends. */
async function memory(cols: number, rows: number): Promise<string> {
  const game = new Timed(cols, rows, ['duel', '--rival', '5', ...FLAGS]);
  for (let move = 0; move < 50; move++) {
    await sleep(600);
    game.child.write(move % 7 === 6 ? '\r' : String(1 + (move % 6)));
  }
  const peak = game.megabytes('VmHWM');
  game.child.kill();
  return `${peak.toFixed(0)} MB`;
}

/** Frames, delays and memory of a duel in true colour. Needs Linux's /proc. */
export async function benchDuelScreen(): Promise<void> {
  printTable(
    'The duel on screen',
    ['Work', 'Measured', 'Limit'],
    [
      ['Frames a second, both skies moving, 80×24', await framesPerSecond(80, 24), '30 or more'],
      ['Frames a second, both skies moving, 200×60', await framesPerSecond(200, 60), '30 or more'],
      ['A key to its frame, while the fifth rival thinks', await keysWhileThinking(), '16 ms'],
      ['Peak memory against the fifth rival, 80×24', await memory(80, 24), '100 MB'],
      ['Peak memory against the fifth rival, 200×60', await memory(200, 60), '100 MB'],
    ],
  );
}
