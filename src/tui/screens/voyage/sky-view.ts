import type { Turn } from '../../../engine/match/turn';
import type { Aim } from '../../../engine/picking/picking';
import { formatNumber } from '../../../engine/text/words';
import { openColumns } from '../../../games/shared/sky/columns';
import { legalColumns, refuseRelease, sumOf } from '../../../games/voyage/release';
import type { ReleaseMove, VoyageState } from '../../../games/voyage/state';
import type { Sum } from '../../../games/voyage/sum';
import { previewRelease, view } from '../../../games/voyage/view';
import { faceBlock } from '../../art/rivals/face';
import type { BoardPosition } from '../../board/board-frame';
import { BoardView } from '../../board/board-view';
import { drawLabel } from '../../board/bursts';
import type { AnimationClock } from '../../motion/board-animation';
import { drawConfetti } from '../../motion/particles';
import { bigWidth } from '../../paint/big-text';
import type { Canvas } from '../../paint/canvas';
import { mix } from '../../paint/color';
import {
  cellOfHeight,
  centered,
  centerOf,
  type Point,
  type Rect,
  symbolPoint,
} from '../../paint/geometry';
import { drawGlass } from '../../paint/panes';
import { scoreBlock } from '../../panel/panel';
import type { Note } from '../../widgets/stack';
import { drawBalloon } from './art/balloons';
import { chipStyle, colorOfGain, drawSparks, SUM_COLORS } from './art/chips';
import { beginInLight } from './art/light';
import { drawCharmNote, drawCharmPanel } from './charm-panel';
import { drawScorePanel } from './score-panel';
import { layOutSky } from './sky-layout';
import { SumAnimation, type SumFrame } from './sum-animation';

/** The word for a release that brings at least such a share of its sky's target. */
const PRAISE = [
  [3, 'U N B E L I E V A B L E'],
  [1, 'I N   O N E   G O'],
  [0.6, 'S U P E R B'],
  [0.3, 'G R E A T'],
] as const;

/** What a player adds to the picture of a sky. */
export interface SkyExtras {
  readonly aim?: Aim;
  readonly note?: Note;
  /** The slot of a charm to explain. The mouse explains the one that it is over. */
  readonly explained?: number;
  /** Makes the balloons of the hand clickable. */
  readonly chooseSlot?: (slot: number) => void;
}

/** A sky with its hand and panels. It shows each release in flight, and then its sum. */
export class VoyageSky {
  readonly board: BoardView;
  private release: { sum: SumAnimation; start: number } | undefined;
  private cached: { state: VoyageState; aim?: Aim; position: BoardPosition; sum?: Sum } | undefined;

  constructor(private readonly clock: AnimationClock) {
    this.board = new BoardView(view.art, clock);
  }

  /** Whether the last release has been seen, with all of its sum. */
  get isAtRest(): boolean {
    return this.board.animation.isAtRest(this.clock.now) && !this.sumFrame;
  }

  /** Shows a release that has been made. */
  show(before: VoyageState, move: ReleaseMove, turn: Turn<VoyageState>): void {
    const { now, speed } = this.clock;
    // What the charms add is shown by the sum, and not on the board.
    const events = turn.events().filter(({ kind }) => kind !== 'bonus');
    const winsSky = turn.state.skyScore >= turn.state.target;
    this.board.animation.play({ board: before.board, decor: view.decor?.(before) }, events);
    this.release = {
      sum: new SumAnimation(before, sumOf(before, move), events, speed, winsSky),
      start: now,
    };
  }

  /** Ends all motion at once. */
  stop(): void {
    this.board.animation.stop();
    this.release = undefined;
  }

  /** Draws the whole window but for its last line. */
  draw(canvas: Canvas, after: VoyageState, extras: SkyExtras): void {
    const { board, sumFrame, release } = this;
    const { now } = this.clock;
    // Until the sum has been seen, the panels stay as they were, with one release fewer.
    const before = release && !this.isAtRest ? release.sum.before : after;
    const state = { ...before, releasesLeft: after.releasesLeft };
    const aim =
      before === after && after.status === 'playing' && after.phase === 'sky'
        ? extras.aim
        : undefined;
    const { position, sum } = this.previewOf(after, aim);
    const frame = board.frameAt(now, position);
    const layout = layOutSky(canvas, board.viewport, frame.board);
    const { rect, cell } = board.viewport;

    beginInLight(canvas, state.sky, rect, cell);
    drawRival(canvas, rect, state, sumFrame?.poured === 1 || before === after ? after : state);
    board.draw(canvas, now, frame);
    if (aim) this.drawHeld(canvas, state, aim);
    drawHand(canvas, layout.hand, after.phase === 'sky' ? after.hand : [], extras);

    const steps = sumFrame?.steps ?? sum?.steps ?? [];
    const latest = sumFrame && sumFrame.flown < 1 ? steps.at(-1) : undefined;
    const poured = Math.round(
      ((sumFrame?.total ?? 0) * Math.ceil(12 * (sumFrame?.poured ?? 0))) / 12,
    );
    const charms = drawCharmPanel(canvas, layout.charms, state, {
      steps,
      jumping: latest?.kind === 'charm' ? latest.slot : undefined,
    });
    const places = drawScorePanel(canvas, layout.score, {
      state,
      skyScore: state.skyScore + poured,
      promised: sum?.total ?? 0,
      steps,
      total: sumFrame ? sumFrame.total : sum?.total,
      arrived: sumFrame && sumFrame.flown < 0.4 ? latest : undefined,
      note: extras.note,
    });

    if (latest && sumFrame) {
      const from = centerOf(
        latest.kind === 'charm' ? charms[latest.slot] : { ...rect, height: rect.height / 2 },
      );
      const color = colorOfGain(latest);
      const purse = { x: layout.charms.x + layout.charms.width - 3, y: layout.charms.y };
      const to =
        color === SUM_COLORS.points
          ? places.points
          : color === SUM_COLORS.mult
            ? places.mult
            : purse;
      drawSparks(canvas, from, to, sumFrame.flown, color);
    }
    if (sumFrame?.total) drawTotal(canvas, rect, sumFrame, after, places.target);

    drawCharmNote(canvas, state, charms, extras.explained, ({ x, y, width }) => ({
      x: x + width,
      y,
    }));
  }

  private get sumFrame(): SumFrame | undefined {
    return this.release?.sum.frameAt(this.clock.now - this.release.start);
  }

  private previewOf(
    state: VoyageState,
    aim: Aim | undefined,
  ): { position: BoardPosition; sum?: Sum } {
    if (this.cached?.state === state && this.cached.aim === aim) return this.cached;
    const move = aim && releaseAimedAt(aim);
    const isLegal = move && !refuseRelease(state, move);
    // The balloon in hand may be one that no sky holds, so `drawHeld` draws it.
    const preview = isLegal ? { ...previewRelease(state, move), held: undefined } : undefined;
    const position = {
      board: state.board,
      decor: view.decor?.(state),
      aim: aim && { cursor: aim.cursor },
      preview,
    };
    this.cached = { state, aim, position, sum: isLegal ? sumOf(state, move) : undefined };
    return this.cached;
  }

  /** Draws the chosen balloon under its column, and a cross under each column that is closed. */
  private drawHeld(canvas: Canvas, state: VoyageState, aim: Aim): void {
    const { viewport, animation } = this.board;
    const { row, col } = aim.cursor;
    const legal = legalColumns(state);
    for (const closed of openColumns(state.board).filter((one) => !legal.includes(one))) {
      const { x, y } = symbolPoint(viewport.rectOf({ row, col: closed }));
      canvas.text(x - 1, y, ' × ', chipStyle(SUM_COLORS.mult, canvas.look));
    }
    if (!legal.includes(col)) return;
    const rect = viewport.rectOf({ row, col: col + animation.shakeAt(this.clock.now) });
    drawBalloon(canvas, rect, state.hand[releaseAimedAt(aim).slot]);
  }
}

/** The release that an aim stands for. */
export function releaseAimedAt({ cursor, picked }: Aim): ReleaseMove {
  return { kind: 'release', slot: picked?.col ?? 0, col: cursor.col };
}

/** The rival floats low in its sky, behind the balloons, and takes the score to heart. */
function drawRival(
  canvas: Canvas,
  sky: Rect,
  { route, sky: number }: VoyageState,
  { skyScore, target, status }: VoyageState,
): void {
  const level = route[number - 1].rival;
  if (!level) return;
  const mood =
    skyScore >= target
      ? 'lost'
      : status === 'over'
        ? 'won'
        : skyScore > 0.6 * target
          ? 'worried'
          : 'calm';
  const face = faceBlock(canvas, sky, { rival: { level }, mood });
  face.draw(sky.y + Math.floor(0.9 * sky.height) - face.height);
}

function drawHand(
  canvas: Canvas,
  area: Rect,
  hand: readonly number[],
  { aim, chooseSlot }: SkyExtras,
): void {
  const { accent, dim, raised } = canvas.look.palette;
  const cell = cellOfHeight(Math.min(3, area.height));
  const pitch = Math.min(cell.width + 4, Math.floor(area.width / Math.max(1, hand.length)));
  const { x, y } = centered(area, { width: pitch * hand.length, height: cell.height });
  hand.forEach((piece, slot) => {
    const place = { x: x + slot * pitch, y, width: pitch, height: cell.height };
    const isChosen = aim !== undefined && slot === releaseAimedAt(aim).slot;
    const isHovered = chooseSlot && canvas.onClick(place, () => chooseSlot(slot));
    if (isChosen) {
      canvas.fill(place, canvas.look.depth === 'true' ? mix(raised, accent, 0.25) : raised);
    }
    drawBalloon(canvas, centered(place, cell), piece);
    canvas.text(place.x, y + ((cell.height - 1) >> 1), isChosen ? '»' : ' ', {
      ink: isChosen || isHovered ? accent : dim,
      bold: true,
    });
  });
}

/** The product stands large in the sky, pours into the target, and gives way to the word that the sky is won. */
function drawTotal(
  canvas: Canvas,
  sky: Rect,
  { total = 0, poured, shownMs }: SumFrame,
  after: VoyageState,
  target: Point,
): void {
  const { look } = canvas;
  const { accent, background, good } = look.palette;
  const praise = PRAISE.find(([share]) => total >= share * after.target)?.[1];
  const isWon = poured === 1 && after.skyScore >= after.target;
  const middle = { x: centerOf(sky).x, y: sky.y + Math.floor(0.55 * sky.height) };
  if (after.skyScore >= after.target) drawConfetti(canvas, canvas, 2 * shownMs);
  if (praise ?? isWon) {
    const text = String(total);
    const plate = centered(
      { ...sky, y: middle.y - 2, height: 4 },
      { width: Math.min(sky.width, bigWidth(text) + 4), height: 4 },
    );
    drawGlass(canvas, plate);
    scoreBlock(canvas, plate, total, true).draw(plate.y + 1);
    const label = isWon ? `S K Y   ${after.sky}   W O N` : (praise ?? '');
    drawLabel(canvas, sky, { x: middle.x, y: plate.y + plate.height }, label, {
      ink: background,
      paper: isWon ? good : accent,
    });
  } else {
    drawLabel(canvas, sky, middle, `+${formatNumber(total)}`, { ink: background, paper: accent });
  }
  if (poured > 0) drawSparks(canvas, middle, target, poured, SUM_COLORS.coins);
}
