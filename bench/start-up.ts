import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { spawn } from '@lydell/node-pty';
import { GAMES } from '../src/games';
import { reportOf } from '../src/engine/match/record';
import { playedOut } from '../test/support/games';
import { BIN, envWith, tempFolder } from '../test/support/process';
import { median, printTable, seeds, timed } from './report';

const ROUNDS = 31;
/** Ends a frame of synchronised output. */
export const FRAME_END = '\x1b[?2026l';
const GAME = ['--rows', '12', '--cols', '10', '--seed', 'a'];

function runTime(args: string[], home: string): number {
  const env = envWith({}, home);
  const [{ status }, ms] = timed(() => spawnSync(process.execPath, args, { env }));
  if (status !== 0) throw new Error(`${args.join(' ')} failed`);
  return ms;
}

/** From starting the process until its first frame has been written whole. */
function firstFrameTime(home: string): Promise<number> {
  const start = performance.now();
  const child = spawn(process.execPath, [BIN, ...GAME], {
    cols: 80,
    rows: 24,
    env: envWith({}, home),
  });
  let [output, ms] = ['', 0];
  child.onData((data) => {
    output += data;
    if (ms > 0 || !output.includes(FRAME_END)) return;
    ms = performance.now() - start;
    child.write('q');
  });
  return new Promise((resolve) => child.onExit(() => resolve(ms)));
}

/** A data folder with so many real games in its history, a fifth of each kind. */
function folderWithHistory(count: number): string {
  const games = GAMES.flatMap((game) =>
    seeds('history', 20).map((seed) => playedOut(game, {}, seed)),
  );
  const lines = Array.from({ length: count }, (_, index) => {
    const match = games[index % games.length];
    const { version, game, seed, options, moves, status, score } = reportOf(match);
    const meta = {
      levels: {},
      usedUndo: false,
      usedTip: false,
      ranked: true,
      biggestPop: match.biggestPop,
    };
    const who = { id: `game${index}`, name: `Player ${index % 7}`, date: new Date().toISOString() };
    return JSON.stringify({
      version,
      game,
      seed,
      options,
      status,
      score,
      ...meta,
      ...who,
      moves: moves.join(' '),
    });
  });
  const home = tempFolder();
  writeFileSync(join(home, 'history.jsonl'), `${lines.join('\n')}\n`);
  return home;
}

/** Start-up times as ratios to an empty Node. The rounds take turns, so that drift hits all alike. */
export async function benchStartUp(): Promise<void> {
  const [empty, full, fuller] = [tempFolder(), ...[10_000, 100_000].map(folderWithHistory)];
  const scores = (home: string) => runTime([BIN, 'scores'], home);
  const building = [full, fuller].map(scores);
  const cases: [work: string, limit: string, measure: () => number | Promise<number>][] = [
    ['`node -e 0`', '', () => runTime(['-e', '0'], empty)],
    ['`--print-board`', '1.8×', () => runTime([BIN, '--print-board'], empty)],
    ['First frame', '3.5×', () => firstFrameTime(empty)],
    ['First frame, 10,000 games in the history', 'no slower', () => firstFrameTime(full)],
    ['`scores`, 10,000 games in the history', '4×', () => scores(full)],
    ['`scores`, 100,000 games in the history', '4×', () => scores(fuller)],
  ];
  const times: number[][] = cases.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, [, , measure]] of cases.entries()) times[index].push(await measure());
  }
  const [base] = times.map(median);
  const rows = cases.map(([work, limit], index) => {
    const ms = median(times[index]);
    return [work, `${ms.toFixed(0)} ms`, `${(ms / base).toFixed(2)}×`, limit];
  });
  for (const [index, ms] of building.entries()) {
    const work = `The one \`scores\` that builds the cache, ${['10,000', '100,000'][index]} games`;
    rows.push([work, `${ms.toFixed(0)} ms`, `${(ms / base).toFixed(2)}×`, '']);
  }
  printTable(`Start-up, median of ${ROUNDS}`, ['Work', 'Time', 'Ratio', 'Limit'], rows);
}
