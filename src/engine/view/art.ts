import { type Cell, type PlacedPiece, PLUS, type ReadonlyBoard, STAR } from '../board/board';

/** The things that the screen can paint as a piece. */
export type Shape =
  | 'balloon'
  | 'bomb'
  | 'present'
  | 'ball'
  | 'bubble'
  | 'heart'
  | 'lozenge'
  | 'gumdrop'
  | 'toffee'
  | 'star'
  | 'pinwheel'
  | 'humbug';

/** The places in which the screen can set a board. */
export type SceneryName = 'sky' | 'storm' | 'tiles' | 'lagoon' | 'deep' | 'sweetshop' | 'vault';

/** What `*` or `+` is in a game. */
export interface Item {
  readonly name: string;
  readonly shape: Shape;
}

/** How a game looks. */
export interface Art {
  readonly place: SceneryName;
  /** Whether pieces are released from the bottom row, and float up to hang on strings. */
  readonly hasLaunchRow?: boolean;
  /** The shape of each colour in turn; the last one serves for the rest. */
  readonly shapes: readonly Shape[];
  readonly items?: { readonly star: Item; readonly plus: Item };
  /** A small board for the menu. */
  readonly picture: ReadonlyBoard;
}

/** What the board shows beside its pieces. */
export interface Decor {
  /** In place of the game's usual one. */
  readonly place?: SceneryName;
  /** Pieces that will land after the next move. */
  readonly coming?: readonly PlacedPiece[];
  /** A row that waits above the board, from the left; or a column that waits left of it, from the bottom. */
  readonly waiting?: { readonly edge: 'top' | 'left'; readonly pieces: readonly number[] };
  readonly locked?: readonly Cell[];
  /** The columns that are about to end the game. */
  readonly endangered?: readonly number[];
}

/** What a piece is called and looks like, if it is one of the game's items. */
export function itemOf(piece: number, { items }: Art): Item | undefined {
  return piece === STAR ? items?.star : piece === PLUS ? items?.plus : undefined;
}
