import type { MatchMeta } from '../../store/formats';
import type { Table } from '../table/table';

/** A living line is heard from every five seconds, so one that is silent for this long is cut. */
const SILENCE_MS = 8000;

/** Who a visitor is. A guest has no rating, and an id that lasts for one visit. */
export interface Profile {
  readonly id: string;
  readonly name: string;
  readonly rating?: number;
  /** The rated rounds that they have played. */
  readonly games: number;
  /** Until it is set, nobody else is shown the name. */
  readonly isNamed: boolean;
  readonly isWatchable: boolean;
}

/** Whether a profile is that of someone without a key. */
export function isGuest({ rating }: Profile): boolean {
  return rating === undefined;
}

/** What the lobby needs of a session. */
export interface VisitorsGame {
  readonly table: Table;
  readonly meta: MatchMeta;
  /** Set in a duel against the computer. */
  readonly rival: object | undefined;
}

/** A wish for a duel: with the next who asks for the same kind, or with the player that it `challenges`. */
export interface Wish {
  readonly turns: boolean;
  readonly challenges?: Profile;
}

/** What a visitor is told, wherever they are. */
export type News =
  /** A seat waits for them. */
  { readonly kind: 'duel' } | { readonly kind: 'challenge' | 'refusal'; readonly text: string };

/** The screen or plain play, which hears the news. Plain play cannot play live. */
export interface FrontEnd {
  readonly isPlain: boolean;
  hear(news: News): void;
}

/** The connection that a visitor has come by. */
export interface Line {
  /** For how long nothing has come over it. */
  readonly silentMs: number;
  hangUp(reason: string): void;
}

/** One command that someone runs on a server. A player with two terminals is two visitors. */
export interface Visitor {
  profile: Profile;
  readonly line: Line;
  /** What is called when the lobby has changed. */
  readonly watchers: Set<() => void>;
  /** Set once they play. A command that only prints is not seen in the lobby. */
  frontEnd?: FrontEnd;
  game?: VisitorsGame;
  /** What they do in place of their game, such as "is in the lobby". */
  activity?: string;
  wish?: Wish;
  hasLeft?: boolean;
  /** Set once the host has sent them away for good. */
  isShutOut?: boolean;
}

/** Whether a visitor has gone, or their line has fallen silent. */
export function isCutOff({ hasLeft = false, line }: Visitor): boolean {
  return hasLeft || line.silentMs > SILENCE_MS;
}

/** "a live duel" or "a duel by turns". */
export function describeKind({ turns }: Wish): string {
  return turns ? 'a duel by turns' : 'a live duel';
}

/** The game of a visitor, unless they have got up from it. */
export function openGameOf({ game }: Visitor): VisitorsGame | undefined {
  return game?.table.status.kind === 'closed' ? undefined : game;
}
