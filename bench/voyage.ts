import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { build } from 'rolldown';
import { CHARMS } from '../src/games/voyage/charms';
import { ALTITUDES, BAGS } from '../src/games/voyage/starts';
import { median, percent, printTable, seeds } from './report';
import { type Job, PLAYERS, type Result } from './voyage-players';

/** `VOYAGE_SEEDS=40` plays fewer voyages, and `VOYAGE_LINES=tips` only the lines that match. */
const SEEDS = Number(process.env.VOYAGE_SEEDS ?? 200);
const WANTED = new RegExp(process.env.VOYAGE_LINES ?? '');

interface Line extends Omit<Job, 'seed'> {
  name: string;
  seeds: number;
}

const usual = { player: 'tips', bag: BAGS[0].id, altitude: 1, seeds: SEEDS };
/** The lines for which no figure is promised play a fifth of the seeds. */
const few = Math.ceil(SEEDS / 5);
const LINES: Line[] = [
  ...Object.keys(PLAYERS).map((player) => ({ ...usual, name: player, player })),
  ...ALTITUDES.slice(1).map((_, index) => {
    const altitude = index + 2;
    const count = altitude === ALTITUDES.length ? SEEDS : few;
    return { ...usual, name: `tips at altitude ${altitude}`, altitude, seeds: count };
  }),
  ...BAGS.slice(1).map(({ id }) => ({
    ...usual,
    name: `tips with the ${id} bag`,
    bag: id,
    seeds: few,
  })),
];

/** Plays some voyages on every core. The players are bundled, to run as fast as the product does. */
async function playAll(lines: Line[]): Promise<Result[][]> {
  const folder = mkdtempSync(join(tmpdir(), 'voyage-bench-'));
  const file = join(folder, 'players.cjs');
  await build({
    input: join(__dirname, 'voyage-players.ts'),
    platform: 'node',
    output: { file, format: 'cjs' },
  });
  const results = lines.map((): Result[] => []);
  const jobs = lines.flatMap((line, index) =>
    seeds('voyage', line.seeds).map((seed) => ({ ...line, seed, index })),
  );
  const work = async () => {
    const worker = new Worker(file, { execArgv: [] });
    for (let job = jobs.pop(); job; job = jobs.pop()) {
      worker.postMessage(job);
      results[job.index].push((await once(worker, 'message'))[0]);
    }
    await worker.terminate();
  };
  try {
    await Promise.all(Array.from({ length: availableParallelism() }, work));
  } finally {
    rmSync(folder, { recursive: true });
  }
  return results;
}

const shareOf = (results: Result[], test: (result: Result) => boolean) =>
  results.length > 0 ? percent(results.filter(test).length, results.length) : '';

function printPlayers(lines: Line[], results: Result[][]): void {
  printTable(
    'The voyage: who wins',
    [
      'Player',
      'Seeds',
      'Wins',
      'Out in sky 1',
      'Out by sky 2',
      'Median last sky',
      'Releases in a win',
    ],
    results.map((played, index) => {
      const wins = played.filter(({ isWon }) => isWon);
      return [
        lines[index].name,
        played.length,
        `${wins.length} (${percent(wins.length, played.length)})`,
        shareOf(played, ({ sky }) => sky === 1),
        shareOf(played, ({ sky }) => sky <= 2),
        median(played.map(({ sky }) => sky)),
        median(wins.map(({ releases }) => releases)) ?? '',
      ];
    }),
  );
}

type CharmList = 'offered' | 'bought' | `${'held' | 'decisive'}${'' | 'InShop'}`;

function printCharms(played: Result[]): void {
  const wins = played.filter(({ isWon }) => isWon);
  printTable(
    'The charms, as the tips use them',
    [
      'Charm',
      'Way',
      'Offered',
      'Bought',
      'In wins',
      'Changes the best release',
      'Changes the best offer',
    ],
    CHARMS.map(({ id, name, way }) => {
      const count = (list: CharmList) =>
        played.flatMap((result) => result[list]).filter((one) => one === id).length;
      return [
        name,
        way,
        count('offered'),
        count('bought'),
        shareOf(wins, ({ charms }) => charms.includes(id)),
        `${count('decisive')} of ${count('held')}`,
        `${count('decisiveInShop')} of ${count('heldInShop')}`,
      ];
    }),
  );
  const all = (figure: 'shops' | 'dilemmas') => played.reduce((sum, one) => sum + one[figure], 0);
  const most = (figure: 'slowestTipMs' | 'ms') => Math.max(...played.map((one) => one[figure]));
  printTable(
    'The tips',
    [
      'Median first pop',
      'Median best release of a win',
      'Shops with a dilemma',
      'Slowest tip',
      'Slowest solve',
    ],
    [
      [
        median(played.map(({ firstPop }) => firstPop)),
        median(wins.map(({ bestRelease }) => bestRelease)),
        percent(all('dilemmas'), all('shops')),
        `${most('slowestTipMs').toFixed(0)} ms`,
        `${(most('ms') / 1000).toFixed(1)} s`,
      ],
    ],
  );
}

/** The balance of the voyage, and the time that its tips take. */
export async function benchVoyage(): Promise<void> {
  const lines = LINES.filter(({ name }) => WANTED.test(name));
  const results = await playAll(lines);
  printPlayers(lines, results);
  const tips = lines.findIndex(({ name }) => name === 'tips');
  if (tips >= 0) printCharms(results[tips]);
}
