import {
  type Cell,
  cellsWhere,
  EMPTY,
  GAP,
  piecesAt,
  type PlacedPiece,
} from '../../engine/board/board';
import type { Motion, Movement, TurnEvent } from '../../engine/board/events';
import { clamp } from '../../engine/range';
import type { DrawnPiece } from '../art/pieces';

/** A piece on its way. Its row and column may lie between cells. */
export interface MovingPiece extends DrawnPiece, Cell {
  readonly trailsString?: boolean;
}

/** A floating balloon springs back for this long from whatever stops it. */
const BUMP_MS = 130;
const GROW_MS = 220;
const WHITE_MS = 190;
const BLAST_MS = 1000;
/** The pause after a burst, before whatever it sets off. */
const BURST_MS = 140;
const BONUS_MS = 700;

function distanceOf({ from, to, path }: Movement): number {
  return path ? path.length - 1 : Math.abs(to.row - from.row) + Math.abs(to.col - from.col);
}

/** Long distances take only a little longer: a float lasts 0.5 s over 8 rows, and 1.1 s over 96. */
const TRAVEL_MS: Record<Motion, (cells: number) => number> = {
  float: (cells) => 140 + 360 * (cells / 8) ** 0.39,
  roll: (cells) => Math.min(600, 90 + 45 * cells),
  swap: () => 170,
  fall: (cells) => Math.min(600, 150 * Math.sqrt(cells)),
  glide: (cells) => Math.min(600, 170 + 110 * Math.sqrt(cells)),
};

const smooth = (share: number): number => share * share * (3 - 2 * share);

const EASINGS: Record<Motion, (share: number) => number> = {
  float: (share) => share * (0.45 + 0.55 * share),
  fall: (share) => share * share,
  roll: smooth,
  swap: smooth,
  glide: smooth,
};

/** How long the old board stays before an event changes it: white, or under a caption. */
export function delayOf(event: TurnEvent): number {
  if (event.kind === 'pop') return event.isBlast ? BLAST_MS : WHITE_MS;
  return event.kind === 'deal' && event.caption ? BLAST_MS : 0;
}

/** The milliseconds that an event takes at normal speed. */
export function durationOf(event: TurnEvent): number {
  if (event.kind === 'move') {
    const longest = event.movements.reduce(
      (most, movement) => Math.max(most, distanceOf(movement)),
      0,
    );
    return TRAVEL_MS[event.motion](longest) + (event.motion === 'float' ? BUMP_MS : 0);
  }
  if (event.kind === 'bonus') return BONUS_MS;
  return delayOf(event) + (event.kind === 'pop' ? BURST_MS : GROW_MS);
}

/** The pieces that an event is moving, popping or growing, some milliseconds into it. */
export function movingPiecesOf(event: TurnEvent, ms: number): MovingPiece[] {
  const since = ms - delayOf(event);
  const growing = (pieces: readonly PlacedPiece[], least: number): MovingPiece[] =>
    pieces.map((placed) => ({
      scale: least + (1 - least) * clamp(since / GROW_MS / 0.7),
      ...placed,
    }));
  switch (event.kind) {
    case 'move': {
      const duration = durationOf(event);
      return event.movements.map((movement) => pieceInMotion(event.motion, movement, ms, duration));
    }
    case 'pop':
      return since < 0
        ? event.pieces.map((placed) => ({ state: 'white', ...placed }))
        : growing(event.leaves ?? [], 0.3);
    case 'appear':
      return growing(event.pieces, 0.4);
    case 'deal': {
      const cells = cellsWhere(event.board, (piece) => piece !== EMPTY && piece !== GAP);
      return since < 0 ? [] : growing(piecesAt(event.board, cells), 0.1);
    }
    case 'bonus':
      return [];
  }
}

function pieceInMotion(
  motion: Motion,
  movement: Movement,
  ms: number,
  duration: number,
): MovingPiece {
  const { piece, from, to, path = [from, to] } = movement;
  // Falling pieces all gather speed alike, so a short fall ends first. Others arrive together.
  const own =
    motion === 'fall' || motion === 'float' ? TRAVEL_MS[motion](distanceOf(movement)) : duration;
  const at = EASINGS[motion](clamp(ms / own)) * (path.length - 1);
  const [last, next] = [path[Math.floor(at)], path[Math.ceil(at)]];
  const bump = motion === 'float' ? 0.2 * Math.sin(Math.PI * clamp((ms - own) / BUMP_MS)) : 0;
  return {
    piece,
    row: last.row + (next.row - last.row) * (at % 1) + bump,
    col: last.col + (next.col - last.col) * (at % 1),
    trailsString: motion === 'float',
  };
}
