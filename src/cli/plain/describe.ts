import { colorName } from '../../engine/board/board';
import type { Match } from '../../engine/match/match';
import { describePlayers } from '../../engine/match/versus';
import { describeBoard } from '../../engine/text/board-words';
import { sentences } from '../../engine/text/sentences';
import type { Context } from '../../play/context';
import { headlineOf } from '../../play/results/results';
import { resultOf } from '../../play/session/meta';
import { NAMELESS, namesOf } from '../../play/table/players';
import { describeResult } from '../../play/table/result-words';
import type { StoredRound } from '../../store/formats';
import { print, waitForOutput } from '../output';
import type { Prompt } from './prompt';

/** The size, the board, and what is locked. */
export function describePosition({ game: { view }, state }: Match): string[] {
  const { board } = state;
  const remark = view.tellDecor?.(state).board;
  return [
    `The board has ${board.length} rows and ${board[0].length} columns.`,
    ...describeBoard(board, view.art),
    ...(remark ? [remark] : []),
  ];
}

/** The score and all else that the panel would show; then the ending, if there is one. */
export function describeStatus(match: Match): string[] {
  const {
    game: { view },
    state,
  } = match;
  const fields = view.fields(state).map(({ label, value }) => {
    const text = typeof value === 'object' ? value.map(colorName).join(', ') : String(value);
    return text && `${label}: ${text}.`;
  });
  const remark = view.tellDecor?.(state).status;
  return [
    sentences(`Score: ${state.score}.`, ...fields),
    ...(remark ? [remark] : []),
    ...(state.status === 'playing' ? [] : [headlineOf(match), ...view.ending(state)]),
  ];
}

/** Prints a game in words, from its deal to its last move. */
export async function printReplay(
  context: Context,
  prompt: Prompt,
  played: Match,
  round?: StoredRound,
): Promise<void> {
  const match = played.rewound();
  const { title, versus } = match.game;
  const names = namesOf(round?.seats ?? NAMELESS);
  if (versus) {
    print(
      context,
      `${title}, replay: ${describePlayers(names)}.`,
      ...versus.tellBoards(match.state, names),
    );
  } else print(context, `${title}, replay.`, ...describePosition(match));
  for (const turn of match.redoEach()) {
    print(context, `Move ${match.moves.length}${versus ? '.' : ':'} ${turn.story(names)}`);
    await waitForOutput(context);
    if (prompt.isClosed) return;
  }
  if (!versus) {
    print(context, ...describeStatus(match));
    return;
  }
  const ending = describeResult(match, round && resultOf(round), names);
  print(
    context,
    ...(ending.length > 0 ? ending : [`The ${title.toLowerCase()} was not finished.`]),
  );
}
