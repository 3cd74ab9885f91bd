import { InputError } from '../../engine/errors';
import type { Clock } from '../clock';
import { OnlineDuel } from './online-duel';
import type { Roster } from './roster';
import type { Standings } from './standings';
import {
  describeKind,
  isCutOff,
  type News,
  type Profile,
  type Visitor,
  type Wish,
} from './visitor';

/** How long a challenge stands, and how long its sender must then leave that player in peace. */
export const CHALLENGE_MS = 60_000;

/** Brings the visitors of a server together for duels. */
export class Lobby {
  private readonly duels = new Set<OnlineDuel>();
  /** The challenges that were lately sent and not accepted, each as the two players' ids. */
  private readonly unanswered = new Set<string>();

  constructor(
    readonly clock: Clock,
    readonly roster: Roster,
    readonly standings: Standings,
  ) {}

  enter(visitor: Visitor): void {
    this.roster.visitors.add(visitor);
  }

  /** Takes a visitor off the roster. If they have not got up from their duel, its seat waits. */
  leave(visitor: Visitor): void {
    const { roster } = this;
    if (!roster.visitors.delete(visitor)) return;
    visitor.hasLeft = true;
    this.duelOf(visitor)?.noteCuts();
    const { id, name } = visitor.profile;
    if (!roster.present.some(({ profile }) => profile.id === id)) {
      for (const other of this.challengersOf(visitor)) this.refuse(other, `${name} has left.`);
    }
    roster.tellChange();
  }

  /** The duel in which a visitor has a seat. */
  duelOf(visitor: Visitor): OnlineDuel | undefined {
    return [...this.duels].find((duel) => duel.seatOf(visitor));
  }

  /** The duel that a player was cut off from. */
  duelAwaiting(id: string): OnlineDuel | undefined {
    return [...this.duels].find((duel) => duel.vacantSeatOf(id));
  }

  /** The visitors who wait for a player's answer, the longest waiting first. */
  challengersOf(visitor: Visitor): Visitor[] {
    const { id } = visitor.profile;
    return this.roster.present.filter((other) => other.wish?.challenges?.id === id);
  }

  /** Throws an `InputError` that says why a visitor cannot have a wish. */
  check(visitor: Visitor, { turns, challenges }: Wish, isPlain: boolean): void {
    if (this.isBusy(visitor)) throw new InputError('finish your duel first');
    if (!challenges) return;
    const { id, name } = challenges;
    if (id === visitor.profile.id) throw new InputError('you cannot challenge yourself');
    const theirs = this.challengersOf(visitor).find(({ profile }) => profile.id === id)?.wish;
    if (theirs?.turns === false && isPlain) {
      throw new InputError(`${name} asks for a live duel, and plain play goes by turns`);
    }
    if (theirs) return;
    const asked = this.roster.present.filter(({ profile }) => profile.id === id);
    if (asked.length === 0) throw new InputError(`${name} has left`);
    if (asked.some((other) => this.isBusy(other))) throw new InputError(`${name} is in a duel`);
    if (!turns && asked.every(({ frontEnd }) => frontEnd?.isPlain)) {
      throw new InputError(`${name} is in plain play, which duels only by turns`);
    }
    if (this.unanswered.has(pairOf(visitor.profile, challenges))) {
      throw new InputError(`you have just asked ${name}; wait a minute`);
    }
  }

  /** Begins a duel with whoever has the matching wish, or else waits for one. Throws as `check` does. */
  ask(visitor: Visitor, wish: Wish): void {
    this.check(visitor, wish, visitor.frontEnd?.isPlain ?? false);
    const other = this.roster.present.find(
      (one) => one !== visitor && !isCutOff(one) && suits(one, visitor, wish),
    );
    if (other?.wish) return this.pair(other, visitor, other.wish.turns);
    this.setWish(visitor, wish);
    if (wish.challenges) this.sendChallenge(visitor, wish, wish.challenges);
  }

  setWish(visitor: Visitor, wish: Wish | undefined): void {
    visitor.wish = wish;
    this.roster.tellChange();
  }

  decline(visitor: Visitor, challenger: Visitor): void {
    this.refuse(challenger, `${visitor.profile.name} has declined.`);
  }

  /** Ends every duel, with no result. */
  close(reason: string): void {
    for (const { table } of [...this.duels]) table.close(reason);
  }

  /** Whether a visitor is in a match that has yet to be decided. */
  isBusy(visitor: Visitor): boolean {
    const table = this.duelOf(visitor)?.table;
    return table !== undefined && !table.matchWinner;
  }

  private sendChallenge(visitor: Visitor, wish: Wish, asked: Profile): void {
    const { profile } = visitor;
    const pair = pairOf(profile, asked);
    this.unanswered.add(pair);
    this.clock.after(CHALLENGE_MS, () => {
      this.unanswered.delete(pair);
      if (visitor.wish === wish) this.refuse(visitor, `${asked.name} did not answer.`);
    });
    const text = `${profile.name} challenges you to ${describeKind(wish)}.`;
    for (const other of this.roster.visitorsOf(asked.id)) tell(other, { kind: 'challenge', text });
  }

  private refuse(challenger: Visitor, text: string): void {
    this.setWish(challenger, undefined);
    tell(challenger, { kind: 'refusal', text });
  }

  private pair(a: Visitor, b: Visitor, turns: boolean): void {
    for (const visitor of [a, b]) {
      const last = this.duelOf(visitor);
      last?.table.leave(last.seatOf(visitor) ?? 'a');
      this.setWish(visitor, undefined);
    }
    const duel = new OnlineDuel({ a, b }, turns, this);
    this.duels.add(duel);
    this.unanswered.delete(pairOf(a.profile, b.profile));
    duel.table.watch(({ kind }) => {
      if (kind === 'result' || kind === 'round') this.roster.tellChange();
      if (duel.table.status.kind === 'closed' && this.duels.delete(duel)) this.roster.tellChange();
    });
    for (const visitor of [a, b]) {
      const text = `${visitor.profile.name} has begun another duel.`;
      for (const other of this.challengersOf(visitor)) this.refuse(other, text);
      tell(visitor, { kind: 'duel' });
    }
  }
}

/** Whether one who waits has a wish that a newcomer's fulfils. A challenge in return accepts its kind. */
function suits(
  { wish: theirs, profile }: Visitor,
  newcomer: Visitor,
  { turns, challenges }: Wish,
): boolean {
  if (!theirs || (challenges && challenges.id !== profile.id)) return false;
  if (!theirs.challenges) return theirs.turns === turns;
  return theirs.challenges.id === newcomer.profile.id && (!!challenges || theirs.turns === turns);
}

function pairOf(challenger: Profile, asked: Profile): string {
  return `${challenger.id} ${asked.id}`;
}

function tell({ frontEnd, hasLeft }: Visitor, news: News): void {
  if (!hasLeft) frontEnd?.hear(news);
}
