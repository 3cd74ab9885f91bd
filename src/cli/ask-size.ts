import { type Answers, type Question, readAnswer } from '../engine/options/questions';
import { formatRange } from '../engine/range';
import { onEndSignals } from '../play/signals';
import type { LineReader } from './line-reader';
import { writeStderr } from './output';

/** Asks a game's questions in bare lines, for pipes and plain play. */
export async function askSize(questions: readonly Question[], input: LineReader): Promise<Answers> {
  const stopListening = onEndSignals((status) => process.exit(status));
  const answers: Record<string, number> = {};
  for (const question of questions) answers[question.name] = await ask(question, input);
  stopListening();
  return answers;
}

async function ask(question: Question, input: LineReader): Promise<number> {
  const { label, range, usual } = question;
  while (true) {
    writeStderr(`${label} (${formatRange(range)}) [${usual}]: `);
    const line = await input.next();
    if (line === undefined || !process.stdin.isTTY) writeStderr('\n');
    // Ctrl-D at a terminal means "leave"; a pipe that has run dry just takes the defaults.
    if (line === 'q' || (line === undefined && process.stdin.isTTY)) process.exit();
    const answer = line ? readAnswer(question, line) : usual;
    if (answer !== undefined) return answer;
    writeStderr(`Please give a whole number from ${formatRange(range)}.\n`);
  }
}
