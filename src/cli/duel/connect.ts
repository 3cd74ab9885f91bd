import { otherSide } from '../../duel/state';
import type { DuelLink, DuelSession } from '../../play/duel/session';
import type { Opening } from '../../play/session/opening';
import { print } from '../output';
import type { Prompt } from '../plain/prompt';
import { playPlainDuel } from './plain';

const PLAYING = 'The game goes on.';

/** Plays over the network line by line, round after round, until a player leaves. */
export async function playPlainOverNetwork(
  link: DuelLink,
  prompt: Prompt,
): Promise<Opening | undefined> {
  let told = PLAYING;
  const tell = (): void => {
    const { status } = link;
    const news = describeLink(link);
    const isRoutine = news === PLAYING && link.session?.match.moves.length === 0;
    if (news !== told && !isRoutine) print(news);
    told = news;
    if (status.kind === 'closed' && status.isFailure) process.exitCode = 1;
  };
  const stop = link.onChange(tell);
  try {
    tell();
    for (let round = await nextRound(link, prompt); round;) {
      const next = await playPlainDuel(round, prompt);
      if (next || !round.match.state.winner) return next;
      round = await nextRound(link, prompt, round);
    }
    return undefined;
  } finally {
    stop();
    link.close();
  }
}

function describeLink({ status, session, isPaused, wantsRematch }: DuelLink): string {
  if (status.kind === 'waiting') return describeInvitations(status.invitations);
  if (status.kind === 'closed') return status.reason;
  if (status.kind === 'reconnecting') return 'The connection is cut. Waiting for it to come back.';
  const other = otherSide(session?.localSides[0] ?? 'a');
  const name = session?.names[other] ?? '';
  if (wantsRematch[other]) return `${name} wants a rematch.`;
  return isPaused ? `${name} has paused the game.` : PLAYING;
}

function describeInvitations([first, ...others]: readonly string[]): string {
  const more = others.length > 0 ? ['If no host answers there, send another:', ...others] : [];
  return ['Send this line to a friend:', first, ...more].join('\n');
}

/** Waits for a guest, or for both to want a rematch. Nothing, if a player leaves instead. */
async function nextRound(
  link: DuelLink,
  prompt: Prompt,
  ended?: DuelSession,
): Promise<DuelSession | undefined> {
  const isOver = (): boolean => link.status.kind === 'closed' || prompt.isClosed;
  const [side] = ended?.localSides ?? [];
  const quit = `${prompt.keyOf('quit')} to quit.`;
  const choices = ended ? `Type ${prompt.keyOf('new')} for a rematch, or ${quit}` : `Type ${quit}`;
  if (ended && !isOver()) print(choices);
  while (link.session === ended && !isOver()) {
    const change = new Promise<undefined>((resolve) => {
      const stop = link.onChange(() => {
        stop();
        resolve(undefined);
      });
    });
    // A script's next lines are the moves of the next round, but a person may still quit.
    const isAsked = process.stdin.isTTY || (ended && !link.wantsRematch[side]);
    const input = await (isAsked ? prompt.nextUnless(change) : change);
    if (input?.action === 'quit') return undefined;
    if (ended && input?.action === 'new') link.offerRematch();
    else if (input) print(choices);
  }
  return link.session === ended ? undefined : link.session;
}
