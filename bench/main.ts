import { cpus } from 'node:os';
import { Argument, Option, program } from 'commander';
import { benchLargeSkies, benchPar, benchStorm } from './balloons';
import { benchCostlyInput } from './costly-input';
import { benchDropTips } from './drop';
import { benchDuelScreen } from './duel-screen';
import { benchDuel } from './duel';
import { benchSisterModes } from './modes';
import { benchDealer, benchPuzzles } from './puzzles';
import { benchHistory } from './history';
import { benchReview } from './review';
import { benchSamegame, SAMEGAME_ROWS } from './samegame';
import { benchScale } from './scale';
import { benchScreen } from './screen';
import { benchServe } from './serve';
import { benchStartUp } from './start-up';
import { benchCandyTargets, benchTips } from './tips';
import { benchVoyage } from './voyage';
import { benchVoyageScreen } from './voyage-screen';

/** The quick ones come first. */
const PARTS: Record<string, () => unknown> = {
  start: benchStartUp,
  screen: benchScreen,
  'duel-screen': benchDuelScreen,
  'voyage-screen': benchVoyageScreen,
  input: benchCostlyInput,
  scale: benchScale,
  puzzles: benchPuzzles,
  history: benchHistory,
  skies: benchLargeSkies,
  targets: benchCandyTargets,
  par: benchPar,
  dealer: benchDealer,
  drop: benchDropTips,
  storm: benchStorm,
  modes: benchSisterModes,
  tips: benchTips,
  duel: benchDuel,
  review: benchReview,
  voyage: benchVoyage,
  serve: () => benchServe(program.opts().players.map(Number)),
  samegame: () => benchSamegame(program.opts()),
};

void program
  .name('npm run bench --')
  .addArgument(
    new Argument('[parts...]', 'what to measure (default: all)').choices(Object.keys(PARTS)),
  )
  .option('--positions <folder>', 'SameGame positions (default: 20 generated boards)')
  .option('--players <counts...>', 'the crowds of the server', ['100'])
  .addOption(
    new Option('--seconds <times...>', 'the rows of the SameGame table')
      .choices(Object.keys(SAMEGAME_ROWS))
      .default(Object.keys(SAMEGAME_ROWS)),
  )
  .action(async (parts: string[]) => {
    console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}`);
    for (const part of parts.length > 0 ? parts : Object.keys(PARTS)) await PARTS[part]();
  })
  .parseAsync();
