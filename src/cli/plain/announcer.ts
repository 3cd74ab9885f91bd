import type { Action } from '../../play/player/keymap';
import type { TableEvent } from '../../play/table/events';

/** What plain play says of a game. There is one kind for a game alone, and one for a game for two. */
export interface Announcer {
  /** The lines that open a game. */
  title(): string[];
  /** The position at the start, and how to move. */
  start(): string[];
  /** The position, when the player asks for it. */
  position(): string[];
  /** What has happened at the table. */
  tell(event: TableEvent): string[];
  /** How things stand, without the board. */
  status(): string[];
  /** What follows each line that the player has typed. */
  reminder(): string[];
  /** What has been worked out in the background. */
  news(): string[];
  help(): string[];
  /** Why a move or an action cannot be had now, if it cannot. */
  refusalOf(action: Action | 'move'): string | undefined;
}
