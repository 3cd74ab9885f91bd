import type { PlayContext } from '../play-context';
import { freshMeta } from '../session/meta';
import type { Route } from '../session/route';
import { Session } from '../session/session';

/** The duel that waits for this player, if one does: one that has just begun, or one that they were cut off from. */
export function takeSeat(context: PlayContext): Route | undefined {
  const seating = context.online?.takeSeat();
  if (!seating) return undefined;
  const { table, seat, vacated } = seating;
  const meta = freshMeta(table.match.rewound());
  const setup = { meta, seats: [seat], drained: () => vacated, seating };
  return { kind: 'resume', session: new Session(context, table, setup) };
}
