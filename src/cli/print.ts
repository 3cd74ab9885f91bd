import { InputError } from '../engine/errors';
import type { Match } from '../engine/match/match';
import { reportOf } from '../engine/match/record';
import { boardsOf, tipFor } from '../engine/match/turn';
import { formatBoard } from '../engine/text/board-text';
import { parOf } from '../play/analysis/par-rule';
import { toJson } from '../store/json';
import type { PrintFlags } from './flags';
import { print, waitForOutput } from './output';

/** Whether the flags ask for a print-out instead of play. */
export function wantsPrint({ printBoard, trace, json, hint, par }: PrintFlags): boolean {
  if (hint && !json) throw new InputError('--hint needs --json; while playing, press t for a tip');
  if (par && !json) throw new InputError('--par needs --json; in play, par is shown by itself');
  return Boolean(printBoard ?? trace ?? json);
}

/** Prints a match as the flags say. */
export async function printMatch(match: Match, flags: PrintFlags): Promise<void> {
  if (flags.trace) await printTrace(match);
  else if (!flags.json) print(boardsOf(match.game, match.state).map(formatBoard).join('\n\n'));
  else {
    const hint = flags.hint ? (tipFor(match.game, match.state)?.move ?? null) : undefined;
    const par = flags.par ? (parOf(match)?.value ?? null) : undefined;
    print(toJson({ ...reportOf(match), hint, par }));
  }
}

async function printTrace(played: Match): Promise<void> {
  if (played.game.versus) {
    throw new InputError(
      `a ${played.game.title.toLowerCase()} has no --trace; use --print-board or --json`,
    );
  }
  const match = played.rewound();
  print(formatBoard(match.state.board));
  for (const turn of match.redoEach()) {
    print(...turn.frames().map((frame) => `\n${formatBoard(frame.board)}`));
    await waitForOutput();
  }
}
