import { toJson } from '../engine/text/json';
import type { Context } from '../play/context';
import { boardLines, leaderBoardsOf } from '../play/online/leaderboards';
import type { Leaders } from '../store/server-database';
import type { PrintFlags } from './flags';
import { print } from './output';

/** Prints a server's ratings and today's boards. */
export function printLeaders(context: Context, leaders: Leaders, { json }: PrintFlags = {}): void {
  if (json) return print(context, toJson(leaders));
  const pages = leaderBoardsOf(leaders).map((board) => {
    const lines = board.rows.length > 0 ? boardLines(board) : [`Nobody yet. ${board.hint}`];
    return [board.title, ...lines.map((line) => line.trimEnd())].join('\n');
  });
  print(context, pages.join('\n\n'));
}
