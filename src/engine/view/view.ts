import type { Cell, PlacedPiece } from '../board/board';
import type { GameState } from '../match/state';
import type { Names } from '../match/versus';
import type { Options } from '../options/option';
import type { MovePicker } from '../picking/picking';
import type { Art, Decor } from './art';

/** The layouts that the screen has beside the usual one. */
export type LayoutName = 'two-skies' | 'voyage';

/** An item of the panel: a number, a text, or some pieces. */
export interface Field {
  readonly label: string;
  readonly value: string | number | readonly number[];
  /** Shown as a bar as well, or as pips where there are only a few steps. */
  readonly meter?: { readonly value: number; readonly of: number };
  /** Set where it does not bear on the next move, so that it stands below the score. */
  readonly isMinor?: boolean;
  /** How the value divides among the colours. */
  readonly byColor?: readonly { readonly piece: number; readonly count: number }[];
}

/** What acting at the cursor would do. */
export interface Preview {
  readonly text: string;
  /** The piece in hand, waiting at the cursor. */
  readonly held?: PlacedPiece;
  /** Where it would come to rest. */
  readonly landing?: PlacedPiece;
  /** The path that it would take. */
  readonly path?: readonly Cell[];
  readonly popping?: readonly Cell[];
  /** What each later link of a chain would pop, by the cells where those pieces are now. */
  readonly laterLinks?: readonly (readonly Cell[])[];
  readonly points?: number;
}

/** A mode, as players meet it. */
export interface ModeInfo {
  readonly mode: string;
  readonly title: string;
  /** One line for the menu and the set-up screen. */
  readonly summary: string;
  /** In place of the game's usual rules. */
  readonly rules?: readonly string[];
}

/** A sentence or two of teaching. A player is shown each `id` in one match only. */
export interface Lesson {
  readonly id: string;
  readonly text: string;
}

/** How a game looks and reads, as data, so that no front end needs to know which game it shows. */
export interface View<S extends GameState = GameState, M = unknown> {
  readonly art: Art;
  readonly picking: MovePicker<S, M>;
  /** The layout of a game that one board and a panel cannot show. */
  readonly layout?: LayoutName;
  /** The pages that come before a new match, in order. */
  readonly introPages?: readonly ('name' | 'rules')[];
  /** One for each mode, in the order of the menu. */
  readonly modes?: readonly ModeInfo[];
  /** The rules, a paragraph each. */
  readonly rules: readonly string[];
  /** Guidance in the first game: at the start, after a pick, and after a move without a pop. */
  readonly guide: { readonly start: string; readonly picked?: string; readonly moved?: string };
  /** What is worth teaching in this very position. */
  lesson?(state: S): Lesson | undefined;
  /** A sentence for the player, if the game can now be neither won nor lost. */
  deadEnd?(state: S): string | undefined;
  /** The line under the title, where mode and size would not describe the match. */
  subtitle?(options: S['options']): string | undefined;
  /** The items of the panel. */
  fields(state: S): Field[];
  decor?(state: S): Decor;
  /** The decor in sentences: those that follow the board, and those that follow every move. */
  tellDecor?(state: S): { readonly board?: string; readonly status?: string };
  preview(state: S, cursor: Cell, picked: Cell | undefined): Preview;
  /** A move and its results, in sentences. A game for two is told who plays. */
  tell(before: S, move: M, after: S, names?: Names): string;
  /** The lines under the headline when a level or the game has ended. */
  ending(state: S, names?: Names): string[];
}

/** The mode that some options choose, in a game that has modes. */
export function modeInfoOf(
  { modes }: Pick<View, 'modes'>,
  { mode }: Pick<Options, 'mode'>,
): ModeInfo | undefined {
  return mode === undefined ? modes?.[0] : modes?.find((info) => info.mode === mode);
}

/** The rules under some options, a paragraph each. */
export function rulesOf(
  view: Pick<View, 'modes' | 'rules'>,
  options: Pick<Options, 'mode'>,
): readonly string[] {
  return modeInfoOf(view, options)?.rules ?? view.rules;
}
