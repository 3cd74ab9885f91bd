import { type Answers, type Question, readAnswer } from '../engine/options/questions';
import { formatRange } from '../engine/range';
import type { Context } from '../play/context';
import { Exit } from '../play/terminal-device';
import type { LineReader } from './line-reader';
import { untilEndSignal } from './progress';

/** Asks a game's questions in bare lines, for pipes and plain play. One of `words` ends them, and is returned. */
export function askSize(
  context: Context,
  questions: readonly Question[],
  input: LineReader,
  words: readonly string[] = [],
): Promise<Answers | string> {
  return untilEndSignal(context, async (signal) => {
    signal.addEventListener('abort', () => input.close());
    const answers: Record<string, number> = {};
    for (const question of questions) {
      const answer = await ask(context, question, input, words);
      if (typeof answer === 'string') return answer;
      answers[question.name] = answer;
    }
    return answers;
  });
}

async function ask(
  context: Context,
  question: Question,
  input: LineReader,
  words: readonly string[],
): Promise<number | string> {
  const { label, range, usual } = question;
  while (true) {
    context.terminal.stderr.write(`${label} (${formatRange(range)}) [${usual}]: `);
    const line = await input.next();
    if (input.isClosed) throw new Exit(0);
    if (line === undefined || !context.terminal.stdin.isTTY) context.terminal.stderr.write('\n');
    // Ctrl-D at a terminal means "leave"; a pipe that has run dry just takes the defaults.
    if (line === 'q' || (line === undefined && context.terminal.stdin.isTTY)) throw new Exit(0);
    if (line && words.includes(line.toLowerCase())) return line.toLowerCase();
    const answer = line ? readAnswer(question, line) : usual;
    if (answer !== undefined) return answer;
    context.terminal.stderr.write(`Please give a whole number from ${formatRange(range)}.\n`);
  }
}
