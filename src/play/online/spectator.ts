import type { PlayContext } from '../play-context';
import { firstTry } from '../results/standing';
import { dayOfSeed } from '../session/seeds';
import type { Table } from '../table/table';
import type { Online } from './online';
import { titleOf } from './people';
import type { Profile } from './visitor';

/** What a spectator is shown: a table, or in a sentence why there is none. */
export type Sight =
  { readonly table: Table } | { readonly reason: string; readonly hasLeft?: boolean };

/** Follows a player from game to game, as far as they may be seen. */
export class Spectator {
  sight: Sight;
  private readonly stops: (() => void)[];

  /** `onChange` is called when there is another sight. */
  constructor(
    private readonly context: PlayContext,
    private readonly online: Online,
    readonly player: Profile,
    onChange: () => void,
  ) {
    this.sight = this.look();
    const lookAgain = (): void => {
      const [last, next] = [this.sight, this.look()];
      const isSame =
        'table' in last
          ? // The end of a duel stays in view until there is more to see.
            'table' in next
            ? next.table === last.table
            : last.table.status.kind === 'closed' && !next.hasLeft
          : 'reason' in next && next.reason === last.reason;
      if (isSame) return;
      this.sight = next;
      onChange();
    };
    this.stops = [
      online.onLobbyChange(lookAgain, context.supervisor),
      online.setActivity(`watches ${player.name}`),
    ];
  }

  close(): void {
    for (const stop of this.stops) stop();
  }

  private look(): Sight {
    const { name } = this.player;
    const game = this.online.gameOf(this.player);
    if (game === undefined) return { reason: `${name} has left.`, hasLeft: true };
    if (typeof game === 'string') return { reason: game };
    const { match } = game.table;
    const day = dayOfSeed(match.seed);
    const isHidden = day && !firstTry(this.context.player.history, match.game, match.options, day);
    return isHidden
      ? { reason: `${name} plays ${titleOf(game)}, which you have yet to finish.` }
      : game;
  }
}
