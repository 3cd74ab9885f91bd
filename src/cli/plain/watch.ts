import { describePlayers } from '../../engine/match/versus';
import { sentences } from '../../engine/text/sentences';
import type { Online } from '../../play/online/online';
import { Spectator } from '../../play/online/spectator';
import type { Profile } from '../../play/online/visitor';
import type { PlayContext } from '../../play/play-context';
import type { Route } from '../../play/session/route';
import type { TableEvent } from '../../play/table/events';
import { describeRoundWins } from '../../play/table/players';
import { describeMatchWin, describeResult } from '../../play/table/result-words';
import type { Table } from '../../play/table/table';
import { print } from '../output';
import { describePosition, describeStatus } from './describe';
import type { Prompt } from './prompt';

/** Tells another player's games as they are played, until that player leaves or this one does. */
export async function watchPlayer(
  context: PlayContext,
  online: Online,
  player: Profile,
  prompt: Prompt,
): Promise<Route | undefined> {
  let stopTelling: (() => void) | undefined;
  let end: () => void;
  const ended = new Promise<void>((resolve) => (end = resolve));
  const show = (): void => {
    const { sight } = spectator;
    stopTelling?.();
    if ('table' in sight) stopTelling = tellTable(context, sight.table);
    else print(context, sight.reason);
    if ('hasLeft' in sight) end();
  };
  const spectator = new Spectator(context, online, player, show);
  const stopListening = context.terminal.onEndSignal(() => end());
  const hasKeys = context.terminal.stdin.isTTY;
  print(
    context,
    sentences(`Watching ${player.name}.`, hasKeys && `Type lobby to go there. ${prompt.waysOut}`),
  );
  show();
  try {
    for (let input; (input = await prompt.nextUnless(ended));) {
      if (input.action === 'quit') break;
      if (input.action === 'menu') return { kind: 'menu' };
      if (input.line === 'lobby') return { kind: 'lobby' };
    }
    return undefined;
  } finally {
    stopListening();
    stopTelling?.();
    spectator.close();
  }
}

/** A reader who falls behind misses moves, and is told the position in their place. */
function tellTable(context: PlayContext, table: Table): () => void {
  let hasMissed = false;
  print(context, ...positionOf(table));
  return table.watch((event) => {
    const isFull = context.terminal.stdout.isFull;
    if (!isFull) print(context, ...(hasMissed ? positionOf(table) : describeEvent(table, event)));
    hasMissed = isFull;
  }, context.supervisor);
}

function positionOf({ match, state, names, hidesBoards }: Table): string[] {
  const { title, versus } = match.game;
  if (!versus) return [`${title}.`, ...describePosition(match), ...describeStatus(match)];
  return [
    `${title}: ${describePlayers(names)}.`,
    ...(hidesBoards ? [] : versus.tellBoards(state, names)),
  ];
}

function describeEvent(table: Table, event: TableEvent): string[] {
  const { match, names, roundWins } = table;
  if (event.kind === 'undo' || event.kind === 'round') return positionOf(table);
  if (event.kind === 'move') {
    return [event.turn.story(names), ...(match.game.versus ? [] : describeStatus(match))];
  }
  if (event.kind !== 'result') return [];
  const ending = describeResult(match, event.result, names);
  return [
    sentences(...ending, describeRoundWins(roundWins, names), describeMatchWin(table, names)),
  ];
}
