import type { Game } from '../engine/match/game';
import { formatRange, isWithin, type Range } from '../engine/range';
import { defaultOf, type OptionValue } from '../engine/options/option';
import { descriptorsOf } from '../engine/options/setup';
import { onEndSignals } from '../play/signals';
import { type DisplayFlags, optionsIn, readNumber, type StartFlags } from './flags';
import type { LineReader } from './line-reader';
import { isTerminal, writeStderr } from './output';

/** Asks for the options that the game asks for, such as its size, where they were not given. */
export async function askSize(
  game: Game,
  flags: StartFlags & DisplayFlags,
  input: LineReader,
): Promise<StartFlags> {
  if (flags.board !== undefined || flags.daily || flags.day) return flags;
  const given = optionsIn(game, flags);
  const stopListening = onEndSignals((status) => process.exit(status));
  let answered = flags;
  for (const [name, descriptor] of descriptorsOf(game.setup, given)) {
    const { isAsked, label, range } = descriptor;
    if (!isAsked || !range || name in given) continue;
    if (answered === flags) await printGreeting(game, flags);
    answered = {
      ...answered,
      [name]: await ask(label, range, defaultOf(descriptor, given), input),
    };
  }
  stopListening();
  return answered;
}

/** On a terminal, a title and a pointer to the menu stand above the first question. */
async function printGreeting({ title }: Game, flags: DisplayFlags): Promise<void> {
  if (flags.plain || !isTerminal(process.stdin, process.stderr)) return;
  const { greetingOf } = await import('../tui/greeting.js');
  writeStderr(greetingOf(title, flags));
}

async function ask(
  label: string,
  range: Range,
  defaultValue: OptionValue | undefined,
  input: LineReader,
): Promise<OptionValue | undefined> {
  while (true) {
    writeStderr(`${label} (${formatRange(range)}) [${String(defaultValue ?? '')}]: `);
    const line = await input.next();
    if (line === undefined || !process.stdin.isTTY) writeStderr('\n');
    // Ctrl-D at a terminal means "leave"; a pipe that has run dry just takes the defaults.
    if (line === 'q' || (line === undefined && process.stdin.isTTY)) process.exit();
    if (!line) return defaultValue;
    const answer = readNumber(line);
    if (isWithin(answer, range)) return answer;
    writeStderr(`Please give a whole number from ${formatRange(range)}.\n`);
  }
}
