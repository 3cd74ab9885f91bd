import type { DuelMatch } from '../../duel';
import { BOTH_SIDES } from '../../duel/state';
import { describeEnding } from '../../duel/words';
import { sentences } from '../../engine/text/sentences';
import { type MatchMeta, metaOf } from '../../store/formats';
import { MatchSaver, type MatchSnapshot, snapshotOf } from '../../store/match-saver';
import { NO_NAME } from '../../store/names';
import type { SaveFile } from '../../store/saves';
import type { Player } from '../player/player';
import { showSeed } from '../results/shell-quoting';
import type { Link } from './link';
import {
  localSidesOf,
  describeTally,
  namesOf,
  type Seats,
  storedSeats,
  type Tally,
  tallyWith,
} from './seats';

/** What is stored of a round beside its match. */
interface RoundFacts {
  readonly seats: Seats;
  readonly earlier: Tally;
  readonly save?: SaveFile;
  readonly link?: Link<unknown>;
}

/**
 * Watches a round of a duel, saves it after every change, and tells the exit summary of it. A round
 * over the network cannot be resumed, so it is stored only when it ends or is left.
 */
export class StoredRound {
  readonly saver: MatchSaver;
  meta: MatchMeta;
  private readonly isRemote: boolean;

  constructor(
    private readonly player: Player,
    readonly match: DuelMatch,
    private readonly round: RoundFacts,
  ) {
    const { save, seats } = round;
    const ranked = match.moves.length === 0 && !match.options.board;
    const fresh = { levels: {}, usedUndo: false, usedTip: false, ranked, par: null };
    this.meta = save ? metaOf(save.save) : fresh;
    this.saver = new MatchSaver(player.duelHistory, save);
    this.isRemote = BOTH_SIDES.some((side) => seats[side].kind === 'remote');
    player.exitSummary.follow(this);
    match.watch((change) => {
      if (change === 'undo') this.meta = { ...this.meta, usedUndo: true };
      this.save();
    });
    if (this.saver.hasPendingHistory) this.saver.flush();
    else if (save ? (match.state.winner ?? this.saver.hasUnsavedChanges) : match.moves.length > 0) {
      this.save();
    }
  }

  /** Records that the player has had a tip. */
  markTip(): void {
    this.meta = { ...this.meta, usedTip: true };
    if (this.saver.latest && !this.match.state.winner) this.save();
  }

  /** Closes the connection and takes in the last moves, so that both sides keep the same replay. */
  async settle(): Promise<void> {
    this.round.link?.close();
    await this.round.link?.drained();
  }

  /** Keeps the replay of a round over the network that was broken off. */
  leave(): void {
    const { isRemote, match, saver } = this;
    if (isRemote && match.moves.length > 0 && !saver.latest) saver.abandon(this.snapshot());
  }

  /** What is printed of this round when the player leaves. */
  resultLines(): string[] {
    const { isRemote, match, round, saver } = this;
    const names = namesOf(round.seats);
    const tally = describeTally(tallyWith(round.earlier, match.state), names);
    const isKept = isRemote && saver.latest && !saver.hasPendingHistory;
    return [
      sentences(describeEnding(match.state, names)[0], tally, `Seed: ${showSeed(match.seed)}`),
      isKept ? `Watch it again with: balloon-bash replay ${saver.id}` : '',
    ];
  }

  private save(): void {
    const isEnding = this.match.state.winner !== undefined;
    if (isEnding || !this.isRemote) this.saver.save(this.snapshot(), isEnding);
  }

  private snapshot(): MatchSnapshot {
    const { match, meta, player } = this;
    const { seats, earlier } = this.round;
    const { winner, skies } = match.state;
    const own = localSidesOf(seats);
    const longestChain = Math.max(0, ...own.map((side) => skies[side].longestChain));
    const duel = { ...meta.duel, seats: storedSeats(seats), earlier, winner, longestChain };
    return snapshotOf(match, { ...meta, duel }, player.name || NO_NAME);
  }
}
