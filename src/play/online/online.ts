import type { Match } from '../../engine/match/match';
import { isFinal } from '../../engine/match/state';
import { plural } from '../../engine/text/words';
import type { Leaders } from '../../store/server-database';
import type { Supervisor } from '../supervisor';
import type { Lobby } from './lobby';
import type { Seating } from './online-duel';
import { peopleSeenBy, type Person } from './people';
import type { Help } from './standings';
import {
  type FrontEnd,
  isGuest,
  openGameOf,
  type Profile,
  type Visitor,
  type VisitorsGame,
  type Wish,
} from './visitor';

/** A server as one visitor has it: the others, the duels with them, and the boards. */
export class Online {
  private stopFollowing: (() => void) | undefined;

  constructor(
    private readonly lobby: Lobby,
    private readonly visitor: Visitor,
  ) {}

  get profile(): Profile {
    return this.visitor.profile;
  }

  get isGuest(): boolean {
    return isGuest(this.profile);
  }

  /** Whether this player could not come back. */
  get isShutOut(): boolean {
    return this.visitor.isShutOut ?? false;
  }

  get name(): string {
    return this.profile.name;
  }

  get wish(): Wish | undefined {
    return this.visitor.wish;
  }

  get people(): Person[] {
    return peopleSeenBy(this.lobby, this.visitor);
  }

  /** How many others are here, and who this visitor is. */
  get summary(): string {
    const others = new Set(this.lobby.roster.present.map(({ profile }) => profile.id));
    others.delete(this.profile.id);
    return `${others.size > 0 ? plural(others.size, 'other') : 'nobody else'} here; you are ${this.name}`;
  }

  get leaders(): Leaders {
    return this.lobby.standings.leaders;
  }

  /** Whether a duel waits for this player, who was cut off from it. */
  get isAwaited(): boolean {
    return this.lobby.duelAwaiting(this.profile.id) !== undefined;
  }

  /** Throws an `InputError` if the name cannot be had. */
  rename(name: string): void {
    const { profile } = this;
    if (!profile.isNamed || name !== profile.name) this.lobby.roster.rename(profile, name);
  }

  /** Throws an `InputError` if that cannot be stored. */
  setWatchable(isWatchable: boolean): void {
    this.lobby.roster.setWatchable(this.visitor, isWatchable);
  }

  /** Shows this visitor in the lobby. An error in hearing the news is their supervisor's. */
  beginPlay(frontEnd: FrontEnd, supervisor: Supervisor): void {
    this.visitor.frontEnd = {
      isPlain: frontEnd.isPlain,
      hear: (news) => supervisor.guard(() => frontEnd.hear(news)),
    };
    this.lobby.roster.tellChange();
  }

  /** Calls back soon after the lobby has changed, until this visitor leaves. Returns a function that stops it. */
  onLobbyChange(onChange: () => void, supervisor: Supervisor): () => void {
    const { watchers } = this.visitor;
    const watcher = (): void => supervisor.guard(onChange);
    watchers.add(watcher);
    return () => watchers.delete(watcher);
  }

  /** Has the lobby say that this visitor does something else than their game. Returns a way to end that. */
  setActivity(activity: string): () => void {
    const { visitor, lobby } = this;
    const set = (value: string | undefined): void => {
      visitor.activity = value;
      lobby.roster.tellChange();
    };
    const before = visitor.activity;
    set(activity);
    return () => set(before);
  }

  /** Notes the game that is now in play. Any but a duel against a rival ends the wait for an opponent. */
  follow(game: VisitorsGame): void {
    this.visitor.game = game;
    this.stopFollowing?.();
    this.stopFollowing = game.table.watch(() => {
      // In plain play, the way back to the lobby leaves the table first.
      const { activity, frontEnd } = this.visitor;
      if (game.table.status.kind === 'closed' && !activity && !frontEnd?.isPlain) this.withdraw();
    });
    if (game.rival) this.lobby.roster.tellChange();
    else this.withdraw();
  }

  /** Notes that the player has got up from a game of their own. */
  unfollow(game: VisitorsGame): void {
    if (this.visitor.game !== game) return;
    this.visitor.game = undefined;
    this.lobby.roster.tellChange();
  }

  /** Takes a match to the daily boards, after each move. */
  noteMove(id: string, { table, meta }: VisitorsGame): void {
    if (!this.isGuest) this.lobby.standings.noteMove(this.profile.id, id, table.match, meta);
  }

  /** Notes help with a match. True if it is a daily whose unfinished tries now stay off the boards. */
  noteHelp(match: Match): boolean {
    return !this.isGuest && this.lobby.standings.noteHelp(this.profile.id, match);
  }

  /** Whether some help would keep a game off today's board. */
  costsPlace({ table, meta }: VisitorsGame, help: Help): boolean {
    return (
      !this.isGuest && this.lobby.standings.costsPlace(this.profile.id, table.match, meta, help)
    );
  }

  /** After a daily that has a board, where this player stands on it; else empty. */
  placeLine({ table: { match }, meta }: VisitorsGame): string {
    const isDone = meta.tries ? match.state.status === 'won' : isFinal(match.state.status);
    return isDone && !this.isGuest ? this.lobby.standings.placeLine(this.profile, match) : '';
  }

  /** Whoever is here under a name. Throws an `InputError` if nobody is. */
  find(name: string): Profile {
    return this.lobby.roster.find(name);
  }

  /** Throws an `InputError` that says why `ask` would fail. */
  check(wish: Wish, isPlain: boolean): void {
    this.lobby.check(this.visitor, wish, isPlain);
  }

  /** Asks for a duel, or accepts a challenge by returning it. The news tells when it begins. */
  ask(wish: Wish): void {
    this.lobby.ask(this.visitor, wish);
  }

  withdraw(): void {
    this.lobby.setWish(this.visitor, undefined);
  }

  /** Ends the wait for an opponent, unless it goes on during a duel against a rival. */
  leaveLobby(): void {
    if (!openGameOf(this.visitor)?.rival) this.withdraw();
  }

  decline({ id }: Profile): void {
    const { lobby, visitor } = this;
    for (const other of lobby.challengersOf(visitor)) {
      if (other.profile.id === id) lobby.decline(visitor, other);
    }
  }

  /** Takes the seat that waits for this visitor, if one does. */
  takeSeat(): Seating | undefined {
    const { lobby, visitor } = this;
    return (lobby.duelOf(visitor) ?? lobby.duelAwaiting(visitor.profile.id))?.seat(visitor);
  }

  /** The game that a player is at, or in a sentence why it cannot be seen. Undefined once they have left. */
  gameOf({ id }: Profile): VisitorsGame | string | undefined {
    const { lobby } = this;
    const theirs = lobby.roster
      .visitorsOf(id)
      .filter((one) => one !== this.visitor && one.frontEnd);
    const visitor =
      theirs.findLast((one) => lobby.duelOf(one)) ?? theirs.findLast(openGameOf) ?? theirs.at(0);
    if (!visitor) return undefined;
    const players = Object.values(lobby.duelOf(visitor)?.holders ?? { visitor });
    const shy = players.find(({ profile }) => !profile.isWatchable);
    if (shy) return `${shy.profile.name} has turned watching off.`;
    return openGameOf(visitor) ?? `${visitor.profile.name} is between games.`;
  }
}
