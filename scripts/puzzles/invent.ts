import {
  type Board,
  cellsWhere,
  colorsOnBoard,
  copyBoard,
  put,
  EMPTY,
  isColor,
  makeBoard,
  PLUS,
  STAR,
} from '../../src/engine/board/board';
import type { Dice } from '../../src/engine/dice';
import { flightRulesOf } from '../../src/games/balloons/flight/flight';
import { BalloonSearchBoard } from '../../src/games/balloons/flight/search-board';
import type { Puzzle } from '../../src/games/balloons/puzzle/rules';

/** What kind of puzzle to invent. */
export interface Wish {
  readonly chapter: number;
  readonly cols: number;
  readonly colors: number;
  /** The rows that may hold a piece. */
  readonly depth: number;
  /** The length of the queue. */
  readonly balloons: number;
}

/** The switches of each chapter. */
const SWITCHES = [{}, {}, {}, { diagonal: true }, { items: true }, { chains: true }];
const FREE_ROWS = 3;
/** The part-made queues that are kept at each length. */
const BEAM = 12;

/** A tidy sky with a queue that clears it, if a quick search finds one of the wished length. */
export function invent(wish: Wish, dice: Dice): Puzzle | undefined {
  const puzzle = { ...SWITCHES[wish.chapter - 1], board: paintSky(wish, dice), next: [] };
  if (colorsOnBoard(puzzle.board).length < wish.colors) return undefined;
  const next = shortQueue(puzzle, wish, dice);
  return next?.length === wish.balloons ? { ...puzzle, next } : undefined;
}

/** The puzzle with one small change to its colours: on the board, or in the queue. */
export function vary(puzzle: Puzzle, { colors }: Wish, dice: Dice): Puzzle {
  const [board, next] = [copyBoard(puzzle.board), [...puzzle.next]];
  const [cell, at] = [dice.pick(cellsWhere(board, isColor)), dice.below(next.length)];
  if (dice.below(3) > 0) put(board, cell, dice.color(colors));
  else next.splice(dice.below(next.length), 0, ...next.splice(at, 1));
  return { ...puzzle, board, next };
}

/** Patches of colour in a symmetrical outline. Now and then the colours are mirrored too. */
function paintSky({ chapter, cols, colors, depth }: Wish, dice: Dice): Board {
  const mirror = (col: number) => cols - 1 - col;
  const heights = Array.from({ length: cols }, () => depth - dice.pick([0, 0, 0, 1, 1, 2]));
  const board = makeBoard(depth + FREE_ROWS, cols, () => EMPTY);
  const isMirrored = dice.below(3) === 0;
  const hasHoles = chapter === 3 && dice.below(2) === 0;
  for (let row = 0; row < depth; row++) {
    for (let col = 0; col < cols; col++) {
      const near = [board[row][col - 1], board[row - 1]?.[col]].filter(isColor);
      const color = near.length > 0 && dice.below(2) === 0 ? dice.pick(near) : dice.color(colors);
      const twin = board[row][mirror(col)];
      if (col > mirror(col)) board[row][col] = isMirrored || !isColor(twin) ? twin : color;
      else if (row >= heights[col] || (hasHoles && dice.below(4) === 0)) continue;
      else {
        board[row][col] =
          chapter === 5 && dice.below(6) === 0 ? dice.pick([STAR, STAR, PLUS]) : color;
      }
    }
  }
  return board;
}

/**
 * A beam search that is free to choose each balloon's colour. The shortest queues are those whose
 * balloons do several jobs at once, and so have few solutions.
 */
function shortQueue(
  puzzle: Puzzle,
  { chapter, colors, balloons }: Wish,
  dice: Dice,
): number[] | undefined {
  const sky = new BalloonSearchBoard(puzzle.board, flightRulesOf(puzzle));
  let beam = [{ releases: [] as { col: number; color: number }[], mess: 0 }];
  for (let length = 1; length <= balloons; length++) {
    const longer: typeof beam = [];
    for (const { releases } of beam) {
      for (const { col, color } of releases) sky.release(col, color);
      for (let col = 0; col < sky.cols; col++) {
        for (let color = 1; color <= colors && sky.isOpen(col); color++) {
          const popped = sky.release(col, color);
          const mess = messOf(sky);
          sky.undo();
          if (chapter === 1 && popped === 0) continue;
          if (mess === 0) return [...releases.map((release) => release.color), color];
          longer.push({ releases: [...releases, { col, color }], mess: mess + dice.below(6) });
        }
      }
      releases.forEach(() => sky.undo());
    }
    beam = longer.sort((a, b) => a.mess - b.mess).slice(0, BEAM);
  }
  return undefined;
}

/** Roughly the work that is left: 4 for each region, and more for a balloon on its own. */
function messOf({ cells, steps }: BalloonSearchBoard): number {
  let mess = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    if (!isColor(cells[cell])) continue;
    const alike = steps.filter((step) => cells[cell + step] === cells[cell]);
    if (alike.every((step) => step > 0)) mess += alike.length > 0 ? 4 : 7;
  }
  return mess;
}
