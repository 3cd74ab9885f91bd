import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Match } from '../src/engine/match/match';
import { candy } from '../src/games';
import { Dice } from '../src/engine/dice';
import { lostAgain, playedOut, typed, WIN, WIN_ARGS } from '../test/support/games';
import { ROOT, run, tempFolder } from '../test/support/process';
import { folderWithSaves } from '../test/support/saves';
import { newId } from '../src/store/ids';
import { measure } from './costly-input';
import { median, printTable, timed } from './report';

const RUNS = 15;
const LEVEL = playedOut(candy, {}, 'sweet');
const ENDINGS = [
  { match: WIN, args: `${WIN_ARGS} --name Ada` },
  { match: LEVEL, args: 'candy --seed sweet --name Ada' },
];

/** A data folder of version 1 whose games all share a table with the match. */
function folderWith(count: number, { game, options, state }: Match): string {
  const home = tempFolder();
  const dice = Dice.fromSeed('history');
  const lines = Array.from({ length: count }, (_, index) => {
    const score = dice.below(2 * state.score);
    return JSON.stringify({
      ...{ version: 1, game: game.id, seed: `${index}`, options, id: `id${index}` },
      ...{ levels: state.level ? { 1: score } : {}, usedUndo: false, usedTip: false, ranked: true },
      ...{ date: '2026-01-01T00:00:00.000Z', name: dice.pick(['Ada', 'Bo']), status: state.status },
      ...{ score, biggestPop: 5, moves: '1 2 3 4 5 '.repeat(20).trim() },
    });
  });
  writeFileSync(join(home, 'history.jsonl'), typed(lines));
  return home;
}

function benchEndings(): void {
  const rows = ENDINGS.flatMap(({ match, args }) =>
    [10_000, 100_000].map((count) => {
      const [empty, full] = [tempFolder(), folderWith(count, match)];
      const play = (home: string) => timed(() => run(args, { home, input: typed(match.moves) }))[1];
      const extra = Array.from({ length: RUNS + 1 }, () => play(full) - play(empty));
      const times = [median(extra.slice(1)), extra[0]].map((ms) => `${ms.toFixed(0)} ms`);
      return [match.game.title, count, ...times];
    }),
  );
  const head = ['Game', 'Games before', 'Extra (limit 50 ms)', 'Extra the first time'];
  printTable(`A whole game in plain lines behind a long history, median of ${RUNS}`, head, rows);
}

/** A data folder of the time when duels had a history of their own. */
function folderWithDuels(count: number): string {
  const home = tempFolder();
  const duel = JSON.parse(
    readFileSync(join(ROOT, 'test/fixtures/v3/duel/duels/history.jsonl'), 'utf8'),
  );
  const lines = Array.from({ length: count }, () =>
    JSON.stringify({ ...duel, id: newId(), key: newId() }),
  );
  mkdirSync(join(home, 'duels'));
  writeFileSync(join(home, 'duels/history.jsonl'), typed(lines));
  return home;
}

function benchDuels(): void {
  const [none, many] = [tempFolder(), folderWithDuels(100_000)];
  const usage = (home: string, args: string, input = '') => measure('"$@"', args, input, home);
  const [time, , memory] = usage(many, 'scores').figures;
  const starts = [
    ['A duel', 'duel --turns', ''],
    ['The list of rivals', 'menu', 'duel\n'],
    ['scores', 'scores', ''],
  ];
  const rows = starts.map(([name, args, input]) => {
    const runs = Array.from({ length: RUNS }, () =>
      [none, many].map((home) => usage(home, args, input)),
    );
    const ratio = median(runs.map(([without, behind]) => behind.ms / without.ms));
    return [name, `${ratio.toFixed(2)}×`, ...runs[0].map(({ figures }) => figures[2])];
  });
  rows.push(['The first run, which migrates and builds the cache', time, '', memory]);
  const head = ['Run', 'Time', 'Memory with none', 'With 100,000'];
  printTable(`100,000 stored duels against none, in plain lines, median of ${RUNS}`, head, rows);
}

function benchGrowth(): void {
  const rows = [50, 100, 200].map((retries) => {
    const match = lostAgain(retries);
    const home = tempFolder();
    run('candy --level 3 --seed long --name Ada', { home, input: typed(match.moves) });
    const { size } = statSync(join(home, 'history.jsonl'));
    return [retries, match.moves.length, `${(size / 1000).toFixed(0)} kB`];
  });
  printTable('Candy Swap, lost again and again', ['Levels lost', 'Moves', 'History'], rows);
}

function benchSaves(): void {
  const [few, many] = [folderWithSaves(10), folderWithSaves(10_000)];
  const starts = [
    ['A new game and a move', '--rows 12 --cols 10', '1'],
    ['The menu', 'menu', ''],
    ['resume', 'resume', ''],
    ['The daily deal', '--daily', ''],
  ];
  const indexing = timed(() => run('menu', { home: many, input: '' }))[1];
  const rows = starts.map(([name, args, input]) => {
    const time = (home: string) => timed(() => run(args, { home, input }))[1];
    const ratio = median(Array.from({ length: RUNS }, () => time(many) / time(few)));
    return [name, `${ratio.toFixed(2)}×`];
  });
  rows.push(['The first menu, which builds the index', `${indexing.toFixed(0)} ms`]);
  printTable(`10,000 saves against 10, in plain lines, median of ${RUNS}`, ['Run', 'Time'], rows);
}

/** What a long history and many saves add to a game, and how the history grows. */
export function benchHistory(): void {
  benchDuels();
  benchSaves();
  benchEndings();
  benchGrowth();
}
