import { type Board, type Cell, colorName, pieceAt, type Placed } from '../board/board';
import type { Refusal } from '../errors';
import { type GameState, type Pop, totalCount, totalPoints } from '../match/game';
import { capitalize, plural } from '../text/words';

/** The outlines that pieces can have. */
export type Shape =
  'balloon' | 'ball' | 'bubble' | 'drop' | 'diamond' | 'triangle' | 'square' | 'star';

/** A line of the status panel: a number, a text, or some pieces. */
export interface Field {
  readonly label: string;
  readonly value: string | number | readonly number[];
}

/** What acting at the cursor would do. */
export interface Preview {
  readonly text: string;
  /** The piece in hand, waiting at the cursor. */
  readonly held?: Placed;
  /** Where it would come to rest. */
  readonly landing?: Placed;
  /** The way that it would take. */
  readonly path?: readonly Cell[];
  readonly popping?: readonly Cell[];
}

/** What the board shows beside its pieces. */
export interface Decor {
  /** Pieces that will land after the next move. */
  readonly coming?: readonly Placed[];
  readonly locked?: readonly Cell[];
  /** Which of the theme's board backgrounds to use. */
  readonly backdrop?: 'plain' | 'checked' | 'festive';
}

/** The result of acting on a cell: a move, a new selection (or none), or a refusal. */
export type Choice<M> = { readonly move: M } | { readonly picked: Cell | undefined } | Refusal;

/** How a game looks and reads, as data, so that no front end needs to know which game it shows. */
export interface View<S extends GameState = GameState, M = unknown> {
  /** The shape of each colour in turn; the last one serves for the rest. */
  readonly shapes: readonly Shape[];
  /** What `*` and `+` are called, where the game has them. */
  readonly items?: { readonly star: string; readonly plus: string };
  /** Whether the cursor runs along the bottom row or roams the board. */
  readonly cursor: 'column' | 'cell';
  /** The label of the button that confirms a selection, where the game asks for that. */
  readonly confirm?: string;
  /** Whether the game opens with a page that asks the name, and then its rules. */
  readonly titlePage?: boolean;
  /** A small board for the menu. */
  readonly picture: Board;
  /** The rules, a paragraph each. */
  readonly rules: readonly string[];
  /** Guidance in the first game: at the start, after a pick, and after a move without a pop. */
  readonly guide: { readonly start: string; readonly picked?: string; readonly moved?: string };
  fields(state: S): Field[];
  decor?(state: S): Decor;
  preview(state: S, cursor: Cell, picked: Cell | undefined): Preview;
  choose(state: S, cell: Cell, picked: Cell | undefined): Choice<M>;
  /** Where a piece that is dragged from `from` follows the pointer to, if anywhere. */
  dragTo?(state: S, from: Cell, pointer: Cell): Cell | undefined;
  /** The cells that a player picks to make the move. */
  cellsOf(state: S, move: M): Cell[];
  /** A move and its results, in sentences. */
  tell(before: S, move: M, after: S): string;
  /** The lines under the headline when a level or the game has ended. */
  ending(state: S): string[];
}

/** "row 4, column 3". */
export function tellCell({ row, col }: Cell): string {
  return `row ${row + 1}, column ${col + 1}`;
}

/** "Red ball, row 4, column 3". */
export function tellPiece(board: Board, cell: Cell, noun: string): string {
  return `${capitalize(colorName(pieceAt(board, cell)))} ${noun}, ${tellCell(cell)}`;
}

/** "Popped 5 for 250 points.", or nothing where there are no pops. */
export function tellPops(pops: readonly Pop[], verb: string): string {
  if (pops.length === 0) return '';
  return `${verb} ${totalCount(pops)} for ${plural(totalPoints(pops), 'point')}.`;
}

/** Joins the sentences that are not empty. */
export function sentences(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}
