import { otherSide, type Side } from '../../../duel/state';
import { newDuel } from '../../../play/duel/new-duel';
import { storedSeats } from '../../../play/duel/seats';
import type { DuelSession } from '../../../play/duel/session';
import { helpLine } from '../../../play/results/results';
import { CONFETTI_MS } from '../../motion/particles';
import type { Host } from '../../screen';
import { AnswerDelay } from '../../widgets/answer-delay';
import type { Button } from '../../widgets/buttons';
import type { Note } from '../../widgets/stack';
import { NOT_SAVED } from '../play/progress';
import type { DuelPanel } from './view/panel';
import { resultOf } from './words';

/** A round may end in the middle of a flurry of keys, so its result waits longer than a game's. */
const SHOWN_MS = 900;

/** The end of a round, and the ways on from it. */
export class DuelResult {
  readonly delay: AnswerDelay;
  private readonly shownAt: number;

  /** `begin` starts another round in place of this one. */
  constructor(
    private readonly host: Host,
    private readonly session: DuelSession,
    private readonly begin: (session: DuelSession) => void,
  ) {
    this.shownAt = host.now;
    this.delay = new AnswerDelay(host, SHOWN_MS);
  }

  /** For how long confetti has been falling, if it is. It falls only for a person at this keyboard. */
  get confettiMs(): number | undefined {
    const { host, session } = this;
    const isWon = session.localSides.some((side) => side === session.match.state.winner);
    const ms = host.now - this.shownAt;
    return isWon && host.speed !== 'instant' && ms < CONFETTI_MS ? ms : undefined;
  }

  /** The milliseconds until it looks different, if it will. */
  tick(): number | undefined {
    return this.confettiMs === undefined ? this.delay.left : 0;
  }

  buttons(): Button[] {
    const { host, session } = this;
    const { link, nextRival, player, match, seats } = session;
    if (this.delay.left) return [];
    const rematch = (): void => (link ? link.offerRematch() : this.begin(session.rematch()));
    const canRematch = !link || (link.status.kind === 'connected' && !link.wantsRematch[this.own]);
    const watch = host.button('review', 'replay', () =>
      host.show({ kind: 'replay', match, seats: storedSeats(seats) }),
    );
    if (!nextRival) {
      const again = host.button('act', 'rematch', rematch, { isMain: true });
      const byNewKey = host.button('new', 'rematch', rematch, { isHidden: true });
      return canRematch ? [again, byNewKey, watch] : [watch];
    }
    const climb = (): void => this.begin(newDuel(player, nextRival.level, match.options));
    return [
      host.button('act', `play ${nextRival.name}`, climb, { isMain: true }),
      host.button('new', 'rematch', rematch),
      watch,
    ];
  }

  card(): DuelPanel['result'] {
    const { session } = this;
    const { match, names, localSides, stored, rival, nextRival } = session;
    const { headline, notes } = resultOf(
      match.state,
      names,
      localSides.length === 1 ? this.own : undefined,
    );
    const isChampion = rival && !nextRival && match.state.winner === 'a';
    const first: Note[] = [
      { text: session.hasUnsavedChanges ? NOT_SAVED.text : '', tone: 'bad' },
      { text: helpLine({ match, meta: stored.meta }) },
      { text: isChampion ? 'That is the top of the ladder!' : '', tone: 'good' },
      this.connectionNote,
    ];
    return { headline, notes: [...first.filter(({ text }) => text !== ''), ...notes] };
  }

  private get own(): Side {
    return this.session.localSides[0];
  }

  private get connectionNote(): Note {
    const { link, names } = this.session;
    const other = otherSide(this.own);
    if (link?.status.kind === 'closed') return { text: link.status.reason, tone: 'bad' };
    if (link?.status.kind === 'reconnecting') return { text: 'Reconnecting…', tone: 'bad' };
    if (link?.wantsRematch[other]) {
      return { text: `${names[other]} wants a rematch!`, tone: 'good' };
    }
    return {
      text: link?.wantsRematch[this.own] ? `Waiting for ${names[other]}…` : '',
      tone: 'accent',
    };
  }
}
