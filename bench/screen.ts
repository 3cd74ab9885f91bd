import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { spawn } from '@lydell/node-pty';
import { Match } from '../src/engine/match/match';
import { tipFor } from '../src/engine/match/turn';
import { balloons } from '../src/games';
import { Display } from '../src/tui/terminal/display';
import { BIN, envWith } from '../test/support/process';
import { Rig } from '../test/support/rig';
import { mouse } from '../test/support/terminal';
import { median, percentile, printTable, timed } from './report';
import { FRAME_END } from './start-up';

const SEED = 'a';
const PLAIN_GAME = ['--rows', '12', '--cols', '10', '--seed', SEED, '--name', 'Ada'];
/** Frames further apart than this belong to different motions, such as a white region and its burst. */
const PAUSE_MS = 100;

export const spread = (ms: number[]) =>
  `${median(ms).toFixed(1)} ms; 95% within ${percentile(ms, 0.95).toFixed(1)} ms`;

/** The game in true colour on a pseudo-terminal whose reader only takes the time of each frame. */
export class Timed {
  readonly frames: { at: number; bytes: number }[] = [];
  readonly child;
  private onFrame = (): void => undefined;

  constructor(cols: number, rows: number, args = PLAIN_GAME) {
    this.child = spawn(process.execPath, [BIN, ...args], {
      cols,
      rows,
      env: envWith({ COLORTERM: 'truecolor' }),
    });
    let pending = '';
    this.child.onData((data) => {
      const parts = (pending + data).split(FRAME_END);
      pending = parts.pop();
      for (const part of parts) {
        this.frames.push({ at: performance.now(), bytes: Buffer.byteLength(part + FRAME_END) });
      }
      if (parts.length > 0) this.onFrame();
    });
  }

  /** Sends some input, and returns the milliseconds until its frame has arrived. */
  async send(input: string): Promise<number> {
    const start = performance.now();
    await new Promise<void>((resolve) => {
      this.onFrame = resolve;
      this.child.write(input);
    });
    return performance.now() - start;
  }

  /** Waits until no frame has come for a while. */
  async rest(ms = 400): Promise<void> {
    while (performance.now() - (this.frames.at(-1)?.at ?? Infinity) < ms) await sleep(20);
  }

  /** Reads a figure of the process from /proc. */
  megabytes(name: 'VmHWM' | 'VmRSS'): number {
    const status = readFileSync(`/proc/${this.child.pid}/status`, 'utf8');
    return Number(new RegExp(`${name}:\\s+(\\d+)`).exec(status)[1]) / 1024;
  }

  cpuMs(): number {
    const [user, system] = readFileSync(`/proc/${this.child.pid}/stat`, 'utf8')
      .split(' ')
      .slice(13, 15);
    return 10 * (Number(user) + Number(system));
  }
}

/** The keys of a game that the tips win, each with whether it pops. */
function winningKeys(): { key: string; pops: boolean }[] {
  const match = new Match(balloons, {}, SEED);
  const keys = [];
  while (match.state.status === 'playing') {
    const { move } = tipFor(balloons, match.state);
    match.play(move);
    keys.push({ key: move.at(-1), pops: match.state.pops.length > 0 });
  }
  return keys;
}

/** Composes and encodes every frame of the game in this process, sixty to the second. */
function drawingTimes(keys: string[], width: number, height: number): number[] {
  const rig = new Rig(balloons, {}, { seed: SEED, width, height, name: 'Ada' });
  const display = new Display({ write: () => true });
  display.paint(rig.canvas);
  return keys.flatMap((key) => {
    const times = [];
    for (let wanted = rig.keys(key); wanted !== undefined;) {
      times.push(timed(() => ((wanted = rig.wait(1000 / 60)), display.paint(rig.canvas)))[1]);
    }
    return times;
  });
}

async function atUsualSize(keys: ReturnType<typeof winningKeys>): Promise<string[][]> {
  const game = new Timed(80, 24);
  await sleep(2000);
  const [aims, releases, moves, gaps]: number[][] = [[], [], [], []];
  for (let count = 0; count < 100; count++) {
    aims.push(
      await game.send(count % 2 ? '\x1b[C' : mouse.hover({ x: 3 + (count % 8) * 5, y: 12 })),
    );
    await sleep(20);
  }
  // The last move's confetti is not part of a move.
  for (const { key, pops } of keys.slice(0, -1)) {
    const first = game.frames.length;
    releases.push(await game.send(key));
    await game.rest();
    const frames = game.frames.slice(first);
    if (pops) moves.push(frames.reduce((sum, { bytes }) => sum + bytes, 0) / 1000);
    gaps.push(
      ...frames
        .slice(1)
        .map(({ at }, index) => at - frames[index].at)
        .filter((gap) => gap < PAUSE_MS),
    );
  }
  await game.send(keys.at(-1).key);
  await sleep(5000);
  const before = game.cpuMs();
  await sleep(3000);
  const idle = game.cpuMs() - before;
  game.child.kill();
  return [
    [
      'Frames a second in motion',
      `${(1000 / (gaps.reduce((a, b) => a + b) / gaps.length)).toFixed(0)}`,
      '30 or more',
    ],
    ['An arrow or a hover, to its frame', spread(aims), '16 ms'],
    ['A release, saved, to its frame', spread(releases), '16 ms'],
    ['The first frame', `${(game.frames[0].bytes / 1000).toFixed(0)} kB`, '40 kB'],
    [
      'A move with a pop',
      `${median(moves).toFixed(0)} kB; at most ${Math.max(...moves).toFixed(0)} kB`,
      '80 kB',
    ],
    ['CPU in 3 s, from 5 s after the winning move', `${idle} ms`, 'none'],
  ];
}

async function inLargeWindow(keys: string[]): Promise<string[][]> {
  const game = new Timed(200, 60);
  await sleep(2000);
  for (const key of keys) {
    await game.send(key);
    await game.rest();
  }
  const first = `${game.megabytes('VmRSS').toFixed(0)} MB; peak ${game.megabytes('VmHWM').toFixed(0)} MB`;
  // The later games are played at random and fast, each move cutting the last one short.
  const later: number[] = [];
  for (let count = 0; count < 50; count++) {
    await game.send('n');
    for (let move = 0; move < 30; move++) {
      game.child.write(String((count * 3 + move * move + (move >> 1)) % 10));
      await sleep(40);
    }
    later.push(game.megabytes('VmRSS'));
  }
  game.child.kill();
  const tens = [0, 10, 20, 30, 40].map((from) => median(later.slice(from, from + 10)).toFixed(0));
  return [
    ['Memory after a whole game at 200×60', first, '90 MB'],
    ['Memory over 50 more games, by tens', `${tens.join(', ')} MB`, 'no growth'],
  ];
}

/** Frames, bytes, delays, idle CPU and memory of Balloon Bash in true colour. Needs Linux's /proc. */
export async function benchScreen(): Promise<void> {
  const moves = winningKeys();
  const keys = moves.map(({ key }) => key);
  printTable(
    'The screen',
    ['Work', 'Measured', 'Limit'],
    [
      ['Drawing a frame at 80×24', spread(drawingTimes(keys, 80, 24)), '4 ms'],
      ['Drawing a frame at 200×60', spread(drawingTimes(keys, 200, 60)), '12 ms'],
      ...(await atUsualSize(moves)),
      ...(await inLargeWindow(keys)),
    ],
  );
}
