import { setTimeout as sleep } from 'node:timers/promises';
import { Match } from '../src/engine/match/match';
import { voyage } from '../src/games/voyage';
import { printTable } from './report';
import { spread, Timed } from './screen';

const SEED = 'a';
const START_MS = 2000;
const [UP, RIGHT, LEFT] = ['\x1b[A', '\x1b[C', '\x1b[D'];

/** A voyage that has followed the tips into its seventh sky, and so has its charms. */
async function open(cols: number, rows: number): Promise<Timed> {
  const match = new Match(voyage, {}, SEED);
  while (match.state.sky < 7 && match.state.status === 'playing') {
    match.play(voyage.notation.format(voyage.hint(match.state).move));
  }
  const moves = match.moves.join(' ');
  const game = new Timed(cols, rows, ['voyage', '--seed', SEED, '--moves', moves]);
  await sleep(START_MS);
  return game;
}

/** Each key aims another balloon or at another column, so its frame has a new preview. */
async function keysWithPreview(): Promise<string> {
  const game = await open(80, 24);
  const delays: number[] = [];
  for (let count = 0; count < 150; count++) {
    delays.push(await game.send([RIGHT, RIGHT, UP, LEFT, LEFT][count % 5]));
    await sleep(30);
  }
  game.child.kill();
  return spread(delays);
}

/** Half a minute of tips, releases and their sums. */
async function memory(cols: number, rows: number): Promise<string> {
  const game = await open(cols, rows);
  for (let move = 0; move < 12; move++) {
    game.child.write('t');
    await sleep(600);
    game.child.write('\r');
    await sleep(2000);
    game.child.write('n');
  }
  const peak = game.megabytes('VmHWM');
  game.child.kill();
  return `${peak.toFixed(0)} MB`;
}

/** Delays and memory of a voyage in true colour. Needs Linux's /proc. */
export async function benchVoyageScreen(): Promise<void> {
  printTable(
    'The voyage on screen',
    ['Work', 'Measured', 'Limit'],
    [
      ['A key to its frame, with the preview', await keysWithPreview(), '16 ms'],
      ['Peak memory with tips, 80×24', await memory(80, 24), '100 MB'],
      ['Peak memory with tips, 200×60', await memory(200, 60), '100 MB'],
    ],
  );
}
