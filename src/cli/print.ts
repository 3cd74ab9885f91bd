import { InputError } from '../engine/errors';
import type { Match } from '../engine/match/match';
import { recordOf, reportOf } from '../engine/match/record';
import { boardsOf } from '../engine/match/turn';
import { formatBoard } from '../engine/text/board-text';
import { toJson } from '../engine/text/json';
import type { Context } from '../play/context';
import { findTip } from '../play/jobs/job-queue';
import { printBoard } from '../play/print-board';
import type { StoredRound } from '../store/formats';
import { countAsHelp } from './daily-help';
import type { PrintFlags } from './flags';
import { print, waitForOutput } from './output';
import { untilEndSignal } from './progress';

/** Whether the flags ask for a print-out instead of play. */
export function wantsPrint({ printBoard: board, trace, json, hint, par }: PrintFlags): boolean {
  if (hint && !json) throw new InputError('--hint needs --json; while playing, press t for a tip');
  if (par && !json) throw new InputError('--par needs --json; in play, par is shown by itself');
  return Boolean(board ?? trace ?? json);
}

/** Prints a match as the flags say. A stored `round` may have an ending that its moves do not tell. */
export async function printMatch(
  context: Context,
  match: Match,
  flags: PrintFlags,
  round?: StoredRound,
): Promise<void> {
  if (flags.trace) await printTrace(context, match);
  else if (!flags.json) printBoards(context, match);
  else {
    const { hint, par } = (flags.hint ?? flags.par) ? await adviceOn(context, match, flags) : {};
    const { cause = 'rules', winner = null } = round ?? {};
    const brokenOff = cause === 'rules' ? {} : { winner, cause };
    print(context, toJson({ ...reportOf(match), ...brokenOff, hint, par }));
  }
}

/** The hint and the par that the flags ask for; null where there is none. */
async function adviceOn(
  context: Context,
  match: Match,
  flags: PrintFlags,
): Promise<{ hint?: string | null; par?: number | null }> {
  const { jobs } = context;
  if (flags.hint) countAsHelp(context, match);
  const [tip, par] = await Promise.all([
    flags.hint && match.state.status !== 'over' ? findTip(jobs, match) : undefined,
    flags.par ? jobs.run('par', recordOf(match.rewound()), { priority: 'awaited' }) : undefined,
  ]);
  return {
    hint: flags.hint ? (tip?.move ?? null) : undefined,
    par: flags.par ? (par?.value ?? null) : undefined,
  };
}

/** Prints each board of a match, with an empty line between two. */
export function printBoards({ terminal }: Context, { game, state }: Match): void {
  // In one write, which spares the command the loading of Node's streams.
  const texts: string[] = [];
  for (const board of boardsOf(game, state)) {
    printBoard(board, { write: (text) => texts.push(text) });
  }
  terminal.stdout.write(texts.join('\n'));
}

async function printTrace(context: Context, played: Match): Promise<void> {
  if (played.game.versus) {
    throw new InputError(
      `a ${played.game.title.toLowerCase()} has no --trace; use --print-board or --json`,
    );
  }
  const match = played.rewound();
  print(context, formatBoard(match.state.board));
  await untilEndSignal(context, async (signal) => {
    for (const turn of match.redoEach()) {
      for (const frame of turn.frames()) {
        print(context, `\n${formatBoard(frame.board)}`);
        await waitForOutput(context);
        signal.throwIfAborted();
      }
    }
  });
}
