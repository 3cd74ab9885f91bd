import type { Game } from '../engine/match/game';
import { formatRange, isWithin } from '../engine/match/options';
import { onEndSignals } from '../play/signals';
import { readNumber, type StartFlags } from './flags';
import type { LineReader } from './line-reader';
import { note } from './output';

/** Asks for whichever of rows and columns is missing, in a game that asks at all. */
export async function askSize(
  game: Game,
  flags: StartFlags,
  input: LineReader,
): Promise<StartFlags> {
  if (!game.setup.asksSize || flags.board !== undefined || flags.daily) return flags;
  const stopListening = onEndSignals((status) => process.exit(status));
  const rows = flags.rows ?? (await ask(game, 'rows', 'Rows', input));
  const cols = flags.cols ?? (await ask(game, 'cols', 'Columns', input));
  stopListening();
  return { ...flags, rows, cols };
}

async function ask(
  { setup }: Game,
  side: 'rows' | 'cols',
  label: string,
  input: LineReader,
): Promise<number | undefined> {
  const usual = setup.withDefaults({})[side];
  const range = setup.board[side];
  while (true) {
    note(`${label} (${formatRange(range)}) [${usual ?? ''}]: `);
    const line = await input.next();
    if (line === undefined || !process.stdin.isTTY) note('\n');
    // Ctrl-D at a terminal means "leave"; a pipe that has run dry just takes the defaults.
    if (line === 'q' || (line === undefined && process.stdin.isTTY)) process.exit();
    if (!line) return usual;
    const answer = readNumber(line);
    if (isWithin(answer, range)) return answer;
    note(`Please give a whole number from ${formatRange(range)}.\n`);
  }
}
